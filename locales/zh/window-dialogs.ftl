
## Commands, shortcuts, history and About

help-command-hint = 输入命令
help-command = 命令
help-mouse = 鼠标
help-erase = 擦除
help-right-button = 右键
help-follow = 追踪{ -piece }
help-ctrl-click = Ctrl+单击
help-pick = 取色
help-alt-click = Alt+单击
help-zoom = 缩放
help-ctrl-wheel = Ctrl+滚轮
help-pan = 平移
help-middle-button = 中键
help-as-opened = 打开时
help-history-tip = 单击某一步即可退回或前进到该处。
help-history-step = 第{ $number }步：{ $name }
help-description = 下落式消除游戏的关卡编辑器、求解器和连锁调试器。
help-version = 版本
help-licence = 许可证
help-typeface = 字体
help-inter = Inter（SIL Open Font License）

## A typed board

legend-refused = 那样各行就对不齐了。
legend-first = { $count }个盘面中的第一个
legend-is-row = 第{ $number }行是盘面的一行
legend-meaning = { $symbol }的含义
legend-choose = 选择…
legend-guess = 猜测
legend-unknown = 未知

## Reading a screenshot

shot-title = 从图片读取盘面
shot-grid = 图片上的网格
shot-game = 游戏
shot-game-choice = 图片中的游戏
shot-columns = 列数
shot-rows = 行数
shot-field = 场地
shot-empty-cell = 空
shot-cell = 读取 { $pos }：{ $piece }
shot-cell-doubtful = 读取 { $pos }：{ $piece }，存疑
shot-click-sets = 单击盘面设为
shot-empty = 空
shot-set = 设为{ $piece }
shot-alike = 连同所有相似的格
shot-alike-tip = 或Shift+单击
shot-make = 生成关卡
shot-make-all = 生成{ $count }个关卡
shot-looking = 正在寻找盘面…
shot-not-found = 未找到盘面。请把网格拖到盘面上。
shot-poor = 整体识别不佳。请检查网格和游戏。
shot-sure = 没有存疑的格。
shot-doubts = 有{ $count }格存疑。

## Choosing a file

path-waiting = 请在对话框中选择文件。
path-ok = 确定
path-type = 改为输入路径
path-no-dialog = 无法显示文件对话框，需要可用的xdg-desktop-portal或zenity。在此之前，请在这里输入路径。
path-name = 路径

## Export

export-files = 文件和链接
export-selected = 选中的{ $count }个
export-level = 此关卡
export-pack = 整个关卡包
export-trying = 正在尝试各种格式…
export-answers = 在链接中包含解
export-no-answer = 不含答案
    .note = 任何文件、图片或网页中都不含走法、标记、说明和备注
export-outside-sheet = 使用关卡包文件夹之外的精灵图{ $path }
export-keeps-rest = 除答案外全部保留
export-misfits = 不适用的格式（{ $count }）
export-failing = 关卡{ $first }的已存解无法过关。
export-failing-more = 关卡{ $first }及另外{ $more }个关卡的已存解无法过关。
export-store = 保存能过关的走法
export-save = 保存…
export-copy = 复制
export-keeps-puzzle = 保留谜题
export-keeps-all = 全部保留
export-loses = 会丢失{ $parts }
export-pictures = 图片
export-preview = 预览，{ $width }×{ $height }像素
export-of = 内容
export-subject = 图片内容
export-frame = 此帧
export-line = 完整过程
export-levels = 所有关卡
export-as = 格式
export-kind = 图片格式
export-animated = { $format }动画
export-sheet = { $format }拼图
export-scale = 大小
export-cell-size = 每格{ $pixels }像素
export-theme = 主题
export-theme-choice = 图片主题
export-dark = 深色
export-light = 浅色
export-numbers = 消除顺序
export-arrows = 用箭头表示走法
export-trim = 裁去空行
export-captions = 标题和说明
export-clear = 透明背景
export-save-picture = 保存图片…
export-copy-picture = 复制图片
export-png-only = 剪贴板只接受PNG
export-save-page = 保存网页…
export-page-tip = 带进度条的单个文件，解在点开前保持隐藏
export-running = 正在导出{ $name }

## Generating levels

generate-about = 生成与当前关卡相同的{ $size } { $game }关卡。种子相同，关卡就相同。
generate-density = 密度
generate-sparse = 稀疏
generate-usual = 普通
generate-dense = 密集
generate-colours = 颜色数
generate-levels = 关卡数
generate-count = 关卡数量
generate-from-seed = 种子
generate-seed = 种子值
generate-start = 生成
generate-next-seed = 下一个种子
generate-keep = 保留
generate-keep-choice = 保留什么
generate-nothing = 不保留
generate-painted = 已绘制的格，补全其余
generate-selected = 选中的格，补全其余
generate-solution = 此解，并加长
generate-chain = 此连锁，并加长
generate-pairs = 组数
generate-one-more = 加一
generate-unique = 仅限唯一解
generate-links = 连锁数
generate-or-more = 或以上（最后的连锁）
generate-most = 最长
generate-curve = 递进
    .first = 第一关的难度
    .last = 最后一关的难度
generate-fit-goals = 让过关条件的数值适应步数
generate-rated = { $moves } · 难度{ $score }
generate-found = 找到{ $count }关。{ $advice }
gallery-about =
    { $score ->
        [none] 步数相同的变体；原关是唯一解时也是唯一解。
       *[other] 步数相同的变体；原关是唯一解时也是唯一解。原关难度为{ $score }。
    }
gallery-none = 没有找到变体。{ -piece }更多或步数更少的关卡更容易找到。
gallery-others = 换一批
gallery-play = 可在此试玩
gallery-take = 采用此关
gallery-add = 添加为新关卡
generate-add = 添加{ $count }个关卡
generate-pick = 单击要保留的关卡

## The table of levels

overview-curve = 各关卡的难度
overview-difficulty = 难度{ $score }
overview-unrated = 尚未评定
overview-curve-tip = 这是按搜索量作的估计，并非对玩家的实测。
overview-filter = 筛选表格
overview-back = 返回关卡
overview-longer-tip = 其余关卡各搜索至多{ $seconds }秒
overview-longer = 延长搜索
overview-known = { $count }个中已确定{ $done }个
overview-all-known = { $count }个全部确定
overview-hidden = { $count }个未列出
overview-all = 全选
overview-select-all = 选择列出的全部关卡
overview-reorder = 按难度重排
overview-reorder-tip = 由易到难；未评定的关卡排在最后
overview-sort = 按{ $column }列排序
overview-mistake = 第{ $number }步，{ $times }次

## The pack

packform-title = 标题
packform-author = 作者
packform-notes = 简介
packform-pieces = 方块
packform-properties = 供你的游戏使用的属性
packform-state-rules = 规则（{ $game }）只在文件中写一次，不在每个关卡重复
packform-duplicates = 重复
packform-no-duplicates = 没有：即使镜像或换色，也没有相同的关卡。
packform-more-duplicates = ……还有{ $count }组
packform-all-pieces = 也显示未被使用的方块
packform-sprites = 贴图
packform-choose = 选择PNG图集…
packform-choose-name = 选择贴图图集
packform-save-first = 请先保存关卡包。
packform-remove-sheet = 移除图集
packform-tile = 图块
packform-tile-width = 图块宽度
packform-tile-height = 图块高度
packform-tile-tip = 单位为像素。点击下方的方块来选择图块。
packform-sprite-of = { $piece }的贴图
packform-pick-sprite = 选择贴图
packform-name-of = { $piece }的名称
packform-colour-of = { $piece }的颜色
packform-reset = 重置{ $piece }
packform-sprite = 贴图{ $index }
packform-no-sprite = 不用贴图

## A playtest

tester-board = 测试游玩盘面
tester-previous = 上一关
tester-place = 关卡 { $number }/{ $count }
tester-skip = 跳过此关
tester-won = 已过{ $count }关
tester-leave = 返回编辑器
tester-quit = 退出
tester-save = 保存尝试记录…
tester-goal = { $goal }（{ $limit }）
tester-solved = 过关！
tester-early = 太早了
tester-dead = 游戏结束
tester-no-moves = 步数用完
tester-left = 还剩{ $count }步
tester-goal-left =
    { $left ->
        [0] 完成
       *[other] 还差{ $left }
    }
tester-restart = 重来
tester-refused = 不能这样走：{ $cause }。
tester-help-drag = 左右拖动{ -piece }，或用方向键移动光标并按住Shift推动。
tester-help = { $undo }撤销，{ $restart }重来。
tester-next = 下一关
tester-last = 这是最后一关。共{ $count }关，你过了{ $won }关。
tester-save-yours = 保存你的尝试记录…

## Rows of the shortcut sheet that stand for several keys, and the palette's last word

help-arrows = 移动光标或逐帧
help-drag = 拖动
help-pair-keys = { $left }和{ $right }旋转，{ $drop }或单击落下。
help-colours = 选择颜色
help-no-command = 没有该名称的命令。
export-losing-line = 将绘制当前显示的走法，但它不能过关（{ $outcome }）。可在分析页选择其他走法。
