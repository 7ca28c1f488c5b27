
## The title and the tabs

window-playtest = 测试游玩 — Rensa
window-failed = 无法打开窗口：{ $cause }。
    请在支持OpenGL的桌面中运行（SSH请用`ssh -X`），或使用不需要窗口的命令，如`rensa solve FILE`；参见`rensa --help`。
window-no-display = 找不到显示器
window-edited = { $name } • 未保存
window-untitled-level = 关卡{ $number }
window-close-tab = 关闭{ $name }
window-tab = 标签页 { $name }

## Menus

menu-file = 文件
menu-edit = 编辑
menu-level = 关卡
menu-run = 运行
menu-view = 视图
menu-help = 帮助
menu-game-level = { $game }关卡
menu-new-of = 按游戏新建
menu-recent = 最近打开
menu-no-recent = 还没有文件
menu-copy-as = 复制为
menu-undo-move = 撤销一步
menu-redo = 重做
menu-undo-step = 撤销：{ $step }
menu-redo-step = 重做：{ $step }
menu-tool = 工具
menu-shift = 平移
menu-resize = 调整大小
menu-swap = 互换{ $piece }
menu-duplicate-levels = 创建{ $count }个关卡的副本
menu-copy-levels = 复制{ $count }个关卡
menu-delete-levels = 删除{ $count }个关卡
menu-levels-up = 上移{ $count }个关卡
menu-levels-down = 下移{ $count }个关卡
menu-add-of = 按游戏添加
menu-go-to = 跳转

## The start screen

start-puyo = 搭建连锁并查看中断原因，或制作谜题。
start-chain-examples = 连锁示例
start-puzzle-examples = 谜题示例
start-mayan = 在几步之内交换方块，凑成三连。
start-vexed = 在墙之间滑动方块，让同类相遇。
start-panel = 像《花仙子方块》的谜题模式那样交换方块。
start-samegame = 点击消除连块，攒下一种颜色拿高分。
start-match3 = 四向交换，带有补充、冰块和地砖。
start-casual = 随机、特殊方块与障碍，由机器人评估难度。
start-custom = 你自己的规则。
start-opening = 正在打开…
start-question = 想做点什么？
start-empty-pack = 此关卡包没有关卡
start-paste = 粘贴链接或盘面
start-drop = 或把文件拖到这里。
start-recent = 最近：
start-new = ＋ 新建关卡

## The toolbar

toolbar-best = 可见最佳
toolbar-more = 更多{ -piece }
toolbar-pause = 暂停
toolbar-run = 运行
toolbar-more-tools = 更多工具
toolbar-play = 试玩
toolbar-edit = 编辑
toolbar-play-mode = 试玩模式
toolbar-edit-mode = 编辑模式
toolbar-label = 标签文字
toolbar-mark-drag = 在任一盘面上拖动。右键擦除。
toolbar-mark-click = 在任一盘面上单击。右键擦除。
toolbar-mark-ghost = 选一种{ -piece }，再单击任一盘面。右键擦除。

## The list of levels

list-add = 添加关卡
list-selected = 已选{ $count }个
list-filter-hint = 按标题、标签或结论筛选
list-filter = 筛选关卡
list-no-match = 没有符合的关卡。
list-not-listed = 未列出：还有{ $count }个关卡未定。
list-none-so-far = 目前没有，但还有{ $count }个关卡未定。
list-tags = 标签…
list-limit = 步数…
list-rename = 标题…
    .pattern = 标题格式
    .help = 用#表示编号，##表示两位编号，*表示原标题。
    .apply = 重命名{ $count }关
list-more = 更多…
list-solving = 正在求解选中的关卡
list-at-most = 至多
list-exactly = 恰好
list-moves = 选中关卡的步数
list-set-limit = 设为{ $limit }
list-fit-limit = 与各自的已存解等长
list-store-first = 请先保存它们的解
list-no-limit = 不限

## Tags and properties

data-then-enter = { $name }（按Enter添加）
data-remove-tag = 删除标签{ $tag }
data-new-tag = 新标签
data-new-property = 新属性
data-remove-property = 删除属性{ $name }
data-switch = 开关
data-number = 数字
data-text = 文本
data-value = { $name }的值

## Used in several places

ui-moves = { $count }步
ui-links = { $count }连锁
ui-levels = { $count }个关卡
ui-share = { $part }/{ $whole }
ui-stop = 停止
ui-cancel = 取消
ui-close = 关闭
ui-undo = 撤销
ui-search = 搜索
ui-examples = 示例
ui-moves-title = 步数
ui-keep-line = 保留此走法
ui-undecided = 未定
ui-undecided-so-far = 暂未确定
ui-searching = 搜索中…
ui-waiting = 等待中…
ui-working = 处理中…
ui-queued = 正在等待其他搜索结束…
ui-stopped = 已停止。运行或编辑后会重新开始。
ui-partial = 结果不完整：还没试完就停止了。

## Named in English too, so that it can be found from any language

menu-language = 语言 (Language)
ui-quantity =
    { $rank ->
        [1] { $value }万
        [2] { $value }亿
       *[3] { $value }万亿
    }
ui-seconds = { $value }秒
ui-milliseconds = { $value }毫秒
