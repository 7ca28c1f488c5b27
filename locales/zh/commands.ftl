### The names of commands, in menus and in the command palette. A tip says what the name leaves unsaid.

command-group-file = 文件
command-group-edit = 编辑
command-group-tool = 工具和{ -piece }
command-group-cursor = 键盘光标
command-group-pack = 关卡
command-group-timeline = 时间轴
command-group-search = 搜索
command-group-play = 试玩模式
command-group-view = 视图

## File.

command-new = 新建
    .tip = 在新标签页中建立同一游戏的空关卡
command-new-game = 新建{ $game }关卡
    .tip = 在新标签页中打开
command-open = 打开…
    .tip = 关卡文件、其他格式或截图
command-open-tiled-maps = 打开Tiled地图…
    .tip = 把整个文件夹作为一个关卡包
command-save = 保存
command-save-as = 另存为…
command-copy-as = 复制为{ $format }
command-copy-picture = 复制图片
    .tip = 最近使用的盘面的图片
command-export-as-a-web-page = 导出为网页…
    .tip = 本关及其标记，带播放条
command-next-tab = 下一个标签页
command-previous-tab = 上一个标签页
command-close-tab = 关闭标签页
command-quit = 退出

## Edit. $side is up, right, down or left.

command-undo = 撤销
    .tip = 在试玩模式中悔一步
command-redo = 重做
command-cut = 剪切
command-copy = 复制
    .tip = 把选区或盘面复制为字母行
command-paste = 粘贴
    .tip = 字母行变成{ -piece }；链接、关卡和图片会加入关卡包
command-erase = 擦除
    .tip = 选区或光标所在的格子
command-select-all = 全选
command-mirror = 左右翻转
    .tip = 翻转选区或整个关卡
command-settle = 落下
    .tip = 让所有{ -piece }落下
command-shift = 向{ $side }平移
    .tip = 平移选区或盘面，盘面首尾相接
command-shift-column = 将此列向{ $side }移
    .tip = 最近指向的那一列
command-swap-with = 与{ $colour }互换
    .tip = 与当前选用的颜色互换
command-pieces-drop-as-you-paint = 绘制时{ -piece }自动落下

## Tools.

command-brush = 画笔
    .tip = 右键擦除
command-eraser = 橡皮
command-line = 直线
command-rectangle = 矩形
command-fill = 填充
command-insert-piece = 插入{ -piece }
    .tip = 把这一列向上顶
command-remove-piece = 抽出{ -piece }
    .tip = 上方的{ -piece }会补位
command-select = 选择
    .tip = 在选区内拖动即可移动
command-colour-picker = 吸管
    .tip = 任何工具下也可按Alt+单击
command-follow-a-piece = 追踪{ -piece }
    .tip = 任何工具下也可按Ctrl+单击
command-what-if = 假如这里消除
    .tip = 消除所点的连块，或向空格所在的列落下一个{ -piece }。任何工具下也可按Shift+单击
command-annotate = 注释
    .tip = 箭头、圆圈、标注、虚影和说明文字
command-mark = { $kind }标记
command-paint = 绘制{ $piece }
    .pin = 被钉住的{ -piece }不会下落，也不能移动
    .ice = 它会冻住{ -piece }，第一次消除只会打碎冰块
    .tile = 地砖上的{ -piece }被消除时，地砖随之消失
    .jam = 在旁边的消除打破果酱之前，其中的{ -piece }不能移动或消除
    .hole = 不属于盘面；{ -piece }会穿过它下落
    .spawner = 新{ -piece }只从这里进入；未绘制时从顶部进入
    .dispenser = 投放物只从这里进入；未绘制时可从任一生成口进入
    .exit = 食材只在这里收集；未绘制时在底部收集
    .portal = { -piece }从入口传送到编号相同的出口
command-hits = 绘制层数：{ $hits }
    .tip = 所绘障碍、地砖、冰或果酱的层数。点击加一

## The keyboard's cursor.

command-cursor-up = 光标上移
    .tip = 上下键唤出光标。试玩模式中方向键操控下落的一组
command-cursor-right = 光标右移或下一帧
command-cursor-down = 光标下移
command-cursor-left = 光标左移或上一帧
command-drag = 向{ $side }拖动
    .tip = 用当前工具绘制；试玩模式中移动{ -piece }
command-press = 在光标处使用工具
command-cancel = 取消
    .tip = 取消笔画、搜索、选区或光标

## Levels.

command-add-alike = 添加关卡
    .tip = 沿用本关规则、大小、过关条件、步数限制和补充的空关卡
command-add-game = 添加{ $game }关卡
command-duplicate-level = 创建关卡副本
command-rename-level = 重命名关卡
command-delete-level = 删除关卡
command-copy-level = 复制关卡
    .tip = 可粘贴到其他文件
command-select-all-levels = 选择所有关卡
    .tip = 也可在列表中用Shift和Ctrl选择
command-store-solutions = 保存解
    .tip = 用于所选关卡中还没有解的
command-give-ids = 分配ID
    .tip = 用于所选关卡中还没有ID的
command-playtest-the-pack = 测试游玩关卡包
    .tip = 与玩家看到的一样
command-playtest-from-this-level = 从本关开始测试游玩
command-open-attempts = 打开尝试记录…
    .tip = 测试者在测试游玩中保存的记录
command-previous-level = 上一关
command-next-level = 下一关
command-move-level-up = 上移关卡
command-move-level-down = 下移关卡

## The timeline.

command-run = 运行
    .tip = 不限时求解，然后播放结果
command-play-or-pause = 播放或暂停
command-previous-frame = 上一帧
command-next-frame = 下一帧
command-previous-link = 上一连锁
command-next-link = 下一连锁
command-previous-move = 上一步
command-next-move = 下一步
command-first-frame = 第一帧
command-last-frame = 最后一帧
command-slower = 减速
command-faster = 加速
command-loop = 循环
command-pin-this-run = 与这次运行对比
    .tip = 编辑后可看到新的运行从哪里开始不同

## The search.

command-pause-the-search = 暂停搜索
    .tip = 继续时会从暂停处接着搜索
command-resume-the-search = 继续搜索
command-follow-live = 跟随最新
    .tip = 回到搜索的最新盘面
command-play-the-search-lane = 播放搜索的盘面
    .tip = 逐个显示
command-keep-this-line = 保留此走法
    .tip = 加入“分析”页的走法
command-step-through-the-search = 单步执行搜索
    .tip = 显示每个盘面及其被剪枝的原因
command-step-back = 后退一步
    .tip = 回到上一个盘面
command-step-into = 步入
    .tip = 到下一个盘面
command-step-over = 步过
    .tip = 跳过这一步的所有后续或这一层
command-step-out = 步出
    .tip = 跳过上一步的所有后续
command-step-to-the-next-win = 执行到下一次过关
command-step-to-cut = 执行到剪枝：{ $reason }

## Play mode.

command-play-mode = 试玩模式
    .tip = 在副本上亲手试玩本关
command-free-play = 自由练习
    .tip = 没有过关条件，在这个盘面上随意摆放
command-turn-the-pair-left = 向左旋转
    .tip = 手中有一组时可用
command-turn-the-pair-right = 向右旋转
command-take-back = 悔一步
command-hint = 提示
    .tip = 没有过关条件时，给出可见配牌的最佳打法
command-solve-from-here = 从这里求解
command-keep-as-the-solution = 保存为解
    .tip = 把这种走法存入关卡；自由练习中存为回放
command-keep-as-a-variation = 保存为变化
    .tip = 连同名称和评注保存这种走法
command-remove-the-variation = 删除变化
command-make-this-frame-a-level = 把这一帧做成关卡

## View.

command-zoom-out = 缩小
command-zoom-in = 放大
    .tip = 也可用Ctrl+滚轮；中键平移
command-zoom-to-fit = 适应窗口
command-show-the-other-board = 显示另一个盘面
    .tip = 只显示一个盘面时可用
command-both-boards = 两个盘面
    .tip = 关闭后只显示一个大盘面
command-moves-on-the-board = 在盘面上显示走法
    .tip = 不指向时间轴时也显示
command-link-numbers = 连锁编号
command-players-notation = 玩家记法
    .tip = 在噗哟和通中从1数起，走法写作43、3S
command-level-list = 关卡列表
command-inspector = 检查器
command-timeline = 时间轴卡片
command-search-boards = 搜索的盘面
    .tip = 在时间轴中代替当前走法显示
command-whole-refill = 显示全部补充
command-reduced-motion = 减少动画
    .tip = 省略帧与帧之间的动画
command-plain-pieces = 简洁{ -piece }
    .tip = 用方形代替果冻和宝石，图片中也一样
command-system-language = 系统语言
# The English word stays, so that anyone can find the way back in the command palette.
command-language = 语言 (Language)
command-tab = { $tab }页
command-commands = 命令
    .tip = 按名称查找任何命令
command-shortcuts = 快捷键
command-history = 历史记录…
command-export = 导出…
    .tip = 其他格式、链接和图片（PNG、SVG、GIF）
command-generate-levels = 生成关卡…
command-more-like-this = 更多类似关卡…
    .tip = 试玩并采用本关的变体
command-pack = 整个关卡包
    .tip = 关卡表格、难度曲线，以及关卡包的标题和{ -piece }
command-about-rensa = 关于Rensa
command-best-score = 寻找最高分
    .tip = 持续搜索直到你停止，每找到更好的走法就显示出来
