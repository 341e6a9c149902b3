# The game's text. docs/translating.md says how to translate it.

# The language's own name for itself.
language = 简体中文
list-separator = 、

## The credits. A blank line starts a new page.

story-credits =
    飘
    代码、美术、音乐和关卡：Piao 开发者（MIT 许可证）

    使用 Rust、macroquad 和 kira 制作。
    中文等文字使用 GNU Unifont，感谢它的众多贡献者。

    谢谢你来玩。

## Key hints, along the bottom of the screen

hint-choose = 选择
hint-change = 调整
hint-go = 确定
hint-back = 返回
hint-run = 跑
hint-jump = 跳
hint-fall = 下落
hint-drift = 飘
hint-float = 上浮
hint-dive = 俯冲
hint-pick-up = 拿起
hint-put-down = 放下或扔出
hint-retry = 重试
hint-rewind = 倒流
hint-look = 张望
hint-look-around = 四处看看
hint-plunge = 急坠
hint-umbrella = 撑伞
hint-boo = 吓他一跳
hint-next-line = 下一句
hint-hold-to-skip = 按住跳过
hint-pause = 暂停
hint-go-back = 卡住了？往回退
hint-resume = 继续
hint-again = 再玩一次
hint-go-on = 继续
hint-skip = 快退、快进
hint-chapter = 章节
hint-times = 成绩
hint-journal = 手记
hint-watch-best = 观看最佳回放
hint-clear = 清除
hint-cancel = 取消
hint-step = 逐帧
hint-speed = 速度
hint-restart = 从头
hint-folder-up = 上一级
hint-move = 移动
hint-put-here = 放在这里
hint-race = 竞速

## The title screen

title-new-game-warning = 这会让全程计时归零，并清除存档点。已解锁的关卡、鬼火和最佳成绩都会保留。
title-tagline = 有光，鬼就有了分量
title-play = 开始游戏
title-resume = 继续
title-story = 故事
title-new-game = 新游戏
title-levels = 地图
title-new-levels = 新开了 { $count } 关
title-custom-levels = 我的关卡
title-extras = 更多
title-options = 选项
title-credits = 制作名单
title-quit = 退出

## In play

play-chapter = 第 { $number } 章
play-prologue = 序章
play-resumed = 已回到存档点。可在暂停菜单中重玩本关。
play-stuck = 卡住了？暂停菜单可以带你回到上一个存档点。
play-changed = 本关已有改动，将从头开始。

speaker-piao = 阿飘
speaker-grandmother = 奶奶
speaker-cat = 猫
speaker-ferryman = 艄公
speaker-scholar = 书生
speaker-white-warden = 白无常
speaker-black-warden = 黑无常
speaker-dragon = 龙
speaker-fire = 火
speaker-storm = 雷雨

## The pause menu

pause-heading = 暂停
pause-by = { $level }，作者：{ $author }
pause-resume = 继续
pause-go-back = 上一个存档点
    .help = 一切都会回到那时的样子。
pause-restart = 重玩本关
pause-show-me = 看演示
pause-race = 与幻影竞速
pause-title = 回到标题

## Results and scores

results-best = 最佳
results-par = 目标
results-wisps = 鬼火
results-deaths = 失误
results-game = 全程
results-best-game = 全程最佳
results-new-best = 新纪录！
results-ahead = 领先幻影 { $time }
results-behind = 落后幻影 { $time }
results-assisted = * 使用了辅助：{ $list }
results-outdated = { $time }（旧）
    .help = 这是关卡改动之前的成绩。
results-opened = 鬼火照开了 { $level }。
results-achievement = { $count ->
        [0] 成就：{ $name }
       *[other] 成就：{ $name }，另有 { $count } 项
    }
results-go-on = 继续
results-next = 下一关
results-home = 回家
results-again = 再玩一次
results-watch = 观看回放

## The map

world-new = 这是后来新添的一关。
world-needs-wisps = 再找 { $count } 团鬼火就能打开。
world-side-level = 这一关很难。走完本章，凑齐 { $count } 团鬼火才开。
world-next-reward = 再找 { $count } 团鬼火：{ $level }

## Medals and times

medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-jade = 玉牌
medal-goal = { $medal } { $time }
times-race-makers = 与作者竞速
times-watch-makers = 观看作者的回放
times-watch-best = 观看最佳回放

## The journal

journal-heading = 手记
journal-levels = 关卡
journal-secrets = 猫
journal-played = 游玩
journal-achievements = 成就
journal-earned = 已达成
journal-no-story = 故事还没开始。

achievement-story = 迟到总比不到好
    .help = 追上河灯船。
achievement-epilogue = 心愿未了
    .help = 看看结局之后的事。
achievement-first-cat = 原来你在这儿
    .help = 找到藏起来的猫，并走完那一关。
achievement-all-cats = 真是只好猫
    .help = 猫藏在哪儿，就在哪儿找到它。
achievement-all-wisps = 万家灯火
    .help = 点亮地图上的每一盏灯。
achievement-side-levels = 偏走难路
    .help = 通过所有用鬼火打开的关卡。
achievement-golds = 名列甲等
    .help = 在十关中拿到金牌或玉牌。
achievement-makers = 青出于蓝
    .help = 在任意一关追平作者的成绩。
achievement-flawless = 毫发无伤
    .help = 某一章的每一关都不失误、不重试。
achievement-deaths = 死惯了
    .help = 再死一百回。

## Lists of levels

levels-locked = 通过上一关，或在“辅助”中跳过它。
levels-skipped = 已跳过，随时可以回来。
levels-unfinished = 这一关有存档点在等你。
levels-empty = 放进这个文件夹的关卡和关卡包会显示在这里。
levels-open-folder = 打开文件夹
levels-cannot-open = 无法打开 { $folder }：{ $cause }

## Packs

journal-hidden = 秘密
pack-by = 作者：{ $author }
pack-abridged = 关卡包，共 { $count } 关
pack-thanks = 感谢游玩。
pack-reading = 正在读取关卡……
pack-installed = 此关卡包已加入“更多”里的“我的关卡”。
pack-updated = 已用这一份替换原有的关卡包，进度保留。
pack-outdated = 你已有此关卡包的较新版本，它仍在“我的关卡”里。
pack-not-installed = 无法安装此关卡包：{ $cause }
pack-remove = 移除
pack-remove-warning = 这会把关卡包从列表中移除。进度会保留，再次打开时仍可继续。
pack-edit = 编辑关卡包
pack-make = 制作关卡包
pack-about = 关卡包把关卡排好顺序，配上章节和故事，可以作为一个文件发给朋友。
pack-new = 新建关卡包
pack-back = 回到关卡包
pack-ask-name = 这个关卡包叫什么？
pack-ask-chapter = 这一章叫什么？
pack-details = 名称、作者和语言
pack-chapter-help = 本章的名称，以及前后的故事。
pack-story = 开场、结尾
pack-add-level = 添加关卡
    .help = “我的关卡”里的关卡会移入关卡包；地图或别处的文件则会复制一份。
pack-add-chapter = 添加章节
pack-play = 试玩关卡包
pack-export = 导出
    .help = 生成一个可发送的文件，每关附带一段通关录像。
pack-hint-move = 前移、后移
pack-broken = 无法打开
pack-won = 已通关
    .help = 你的通关录像会随包附上，用于演示和奖牌。
pack-not-won = 尚未通关
    .help = 在编辑器里通关一次，否则导出时会交给求解器。
pack-edit-level = 编辑关卡
pack-edit-as-text = 编辑文本副本
    .help = 此后关卡包改用副本，原文件留在文件夹里。
pack-earlier = 前移
pack-later = 后移
pack-wisps = 解锁所需鬼火
    .help = 设了数目就是支线关卡，不影响主线。
pack-take-out = 移出关卡包
    .help = 关卡会保留，可以再次添加。
pack-role = 类型
    .help = 序章在最前面，不计时；尾声在制作名单之后。
pack-epilogue = 尾声
pack-card = 题字
    .help = 写在本章第一关的画面上。
pack-remove-chapter = 删除本章
    .help = 其中的关卡并入相邻的章节，故事不会保留。
pack-opening = 开场
pack-ending = 结尾
pack-interlude-help = 一幅画，几页话。
pack-words = 文字
    .help = 空一行就是翻页。
pack-title = 标题
    .help = 显示在故事列表里。
pack-picture = 画
pack-own-pictures = 添加自己的画
    .help = 把 640 x 360 像素的 PNG 放进这个文件夹，再重新打开本页。
pack-preview = 预览
pack-translate = 翻译：{ $language }
    .help = 把包里的全部文字写进一个文件，供你改写。
pack-translate-started = 用任意文本编辑器在 { $file } 里写译文。
pack-searching = 正在寻找“{ $level }”的通关路线……
pack-exported = 已导出
pack-send = 把这个文件发给朋友：{ $file }
pack-all-won = 每一关都有通关录像。
pack-solved = 以下关卡用的是求解器的录像，玉牌时间也由它决定：{ $list }
pack-unbeatable = 以下关卡无法通关：{ $list }
pack-undecided = 以下关卡没有通关录像，请亲自通关：{ $list }

## The file browser

browser-heading = 打开文件
browser-up = ↑ 上一级文件夹
browser-empty = 这里没有关卡、地图、关卡包或回放。
browser-more = 另有 { $count } 项未列出。
browser-unreadable = 无法查看：{ $cause }

## Choosing a run to race

race-own = 一次最佳成绩
race-makers = 作者的成绩
race-unusable = 此文件已损坏、过长，或来自别的关卡。
race-none = 放进文件夹的本关回放会显示在这里。

## Show me

show-me-searching = 正在寻找从存档点出发的路线……
show-me-none-found = 没有找到路线，但也许仍然有。
show-me-impossible = 从存档点出发无法到达出口。
show-me-back = 返回
show-me-caption = 从存档点出发的一条路线。
show-me-stopped = 下一个存档点到了。回去试试，或者接着看。

## The replay viewer

watch-tick = 第 { $number } 帧
watch-other-rules = 规则已有变化：这里显示的是录下的轨迹。

## Sharing and remixing

share-heading = 分享与改编
share-copy = 复制关卡
    .help = 变成一行文字，可以粘贴到聊天里。
share-copied = 已复制：一行，共 { $count } 个字符。朋友用“粘贴关卡”就能玩。
share-copied-long = 已复制，但 { $count } 个字符超出了一些聊天软件的上限，可改用文本文件发送。
share-not-copied = 无法复制关卡：{ $cause }
share-paste = 粘贴关卡
    .help = 玩你从聊天里复制来的关卡。
share-pasted = 此关卡尚未保存，可在暂停菜单里收藏。
share-not-pasted = 无法粘贴关卡
share-nothing-to-paste = 剪贴板里没有关卡。请完整复制以 PiaoLevel 开头的那一行，再粘贴一次。
share-line-cut = 这一行不完整。请一直复制到最后一个字符，再粘贴一次。
share-line-damaged = 这一行有缺漏或改动，或者中间夹了别的文字。请重新复制，或请对方再发一次。
share-line-newer = 这一行来自更新版本的游戏，请先更新。
share-keep-level = 收藏此关卡
    .help = 放进“我的关卡”，成绩也会保存。
share-keep-run = 收藏此回放
    .help = 放进你的回放里，可从暂停菜单与它竞速。
share-edit = 编辑副本
    .help = 在编辑器里打开，原关卡不变。
share-picture = 保存截图
    .help = 此刻的画面，不带菜单和文字。
share-map = 保存全景图
    .help = 整个关卡尽在一图。
share-gif = 保存动图
    .help = 截取几秒做成 GIF，大小适合聊天发送。
share-gif-from = 起点
share-gif-length = 时长
share-gif-save = 保存
share-gif-note = 不超过 { $count } MB，较长的会缩小。
share-export = 导出回放
    .help = 一个小文件，朋友可以观看，也可以竞速。
share-name = 你的名字
    .help = 会写在你导出的回放上。
share-ask-name = 回放上署什么名字？
share-working = 正在绘制…… { $percent }
share-saved = 已保存
share-not-saved = 未能保存
share-began-midway = 这次游玩中途重新载入过关卡，无法从头重放。
share-run-by = { $player } 的回放
share-ahead = 领先 { $player } { $time }
share-behind = 落后 { $player } { $time }
share-older-run = 来自本关的旧版本，选中可观看。
hint-share = 分享、编辑

## Tiled and LDtk maps

map-unknown = 游戏无法判断这张地图里什么是实心的。请打开小鬼可以站立的图层。
map-last = 至少要有一个实心图层，请先打开另一个。
map-no-exit = 这一关没有出口。
map-heading = 设置地图
map-ask = 可以直接玩，也可以先调整。
map-doubt = 地面只是猜测，看起来对吗？
map-walled-in = 小鬼无法离开起点。请移动起点，或让某个图层可穿过。
map-not-reached = 没有找到从起点到出口的路。
map-exit-moved = 没有找到通往原出口的路，已另选一个。
map-start-moved = 原起点致命或被封住，已另选一个。
map-no-room = 需要一个单独的空格。
map-own-exit = 出口是设置时选的，不是地图原有的。
map-start = 起点
map-exit = 出口
map-none = 无
map-farthest = 自动选最远的出口
map-solid = 实心
map-open = 可穿过
map-taken = 已视为实心：{ $layers }。可在暂停菜单中更改。
map-automatic = 自动判断
map-reloaded = 已重新载入。动一下即可继续。
map-not-reloaded = 仍使用上一个正常的版本。{ $cause }

## Options

option-on = 开
option-off = 关
option-language = 语言
option-system = 跟随系统
option-music = 音乐
option-effects = 音效
option-fullscreen = 全屏
option-whole-scaling = 整数倍缩放
option-level-timer = 关卡计时
option-game-timer = 全程计时
option-race-best = 与最佳成绩竞速
option-assists = 辅助
option-keyboard = 键盘
option-pad = 手柄

## Assists

assist-welcome = 让游戏来适应你，所有内容照常开放。
assist-slow = 游戏速度
    .help = 让整个世界慢下来。成绩会带星号。
assist-invulnerable = 无敌
    .help = 不怕尖刺和蝙蝠，掉进深坑会被弹回。成绩会带星号。
assist-rewind = 时光倒流
    .help = 按住 {rewind} 让时间倒流。用过的成绩会带星号。
assist-float-toggle = 点按切换上浮
    .help = 点按 {jump} 上浮，再按一次下沉。成绩会带星号。
assist-skip = 跳过关卡
    .help = 开启下一关。随时可以回来再玩。
assist-shake = 画面震动
assist-less-flashing = 减少闪烁
    .help = 光线更柔和，灯不再忽闪，重试时画面不变暗。
assist-high-contrast = 高对比度
    .help = 纯色背景，地面描白边，危险描红边。

## Rebinding the controls

control-left = 向左
control-right = 向右
control-jump = 跳跃、上浮
control-down = 下落、俯冲
control-lantern = 灯笼
control-restart = 回到存档点
control-look = 四处张望（按住）
control-reset = 全部重置
control-press = 请按键
control-menus = 菜单始终可以用默认按键操作。
control-taken = 已从“{ $control }”移过来
control-swapped = 已与“{ $control }”互换
control-needed = 这是“{ $control }”唯一的按键

## Setting up a gamepad

pad-unknown = 游戏还不认识这个手柄：{ $name }
pad-setup-heading = 设置手柄
pad-setup-ask = 第 { $step } 步，共 { $steps } 步：请按{ $input }
pad-setup-why = 只看位置，不必理会按键上的字。
pad-setup-how-to-skip = 手柄上没有此键时，请按下方的动作键。
pad-setup-repeated = 这已经是{ $input }了。
pad-setup-skip = 跳过此键
pad-setup-done = 手柄已设置好：{ $name }
pad-south = 下方的动作键
pad-east = 右边的动作键
pad-west = 左边的动作键
pad-north = 上方的动作键
pad-left-bumper = 左肩键
pad-right-bumper = 右肩键
pad-left-trigger = 左扳机
pad-right-trigger = 右扳机
pad-select = 选择键
pad-start = 开始键
pad-up = 方向键的上
pad-right = 方向键的右
pad-down = 方向键的下
pad-left = 方向键的左
pad-stick-up = 左摇杆的上
pad-stick-right = 左摇杆的右
pad-stick-down = 左摇杆的下
pad-stick-left = 左摇杆的左

## Problems

problem-crashed = 抱歉，游戏崩溃了！
problem-crash-report =
    进度没有丢失。日志和刚才的回放保存在
    { $folder }
problem-no-graphics =
    《飘》无法打开窗口。游戏需要 OpenGL 2.1，它由显卡驱动提供：安装或更新驱动通常可以解决。

    （{ $cause }）
problem-try-again = 再试一次
problem-quit-anyway = 不保存，直接退出
problem-bad-file = 无法打开此文件
problem-not-recorded = 回放未能保存。{ $cause }
problem-restored = { $file } 已损坏（{ $cause }），已改用备份。损坏的文件保留为 { $kept }。
problem-understood = { $file } 中的 { $values } 写法不对，但含义明确，已自动更正。
problem-repaired = { $file } 中的 { $values } 无法使用，其余内容均已保留。原文件保留为 { $kept }。
problem-missing = 找不到 { $file }，已改用备份。
problem-damaged = { $file } 已损坏（{ $cause }），且没有备份。它已保留为 { $kept }。
problem-newer = { $file } 来自较新版本的游戏，将保持原样。本版本保存到 { $instead }。
problem-not-saved = 无法保存 { $file }：{ $cause }。可以继续玩，游戏会不断重试。
problem-unsaved = 未保存
problem-pad-lost = 手柄已断开。

## The editor's top bar

button-menu = 菜单
    .help = 新建、打开、另存为、离开
button-pencil = 铅笔
    .help = 拖动来绘制，右键擦除。
button-rectangle = 矩形
    .help = 拖出一个矩形。
button-fill = 填充
    .help = 点击，填满一片区域。
button-eraser = 橡皮
    .help = 拖动来擦除。
button-picker = 吸管
    .help = 点一样东西，连同设置一起取用。
button-select = 选择
    .help = 先框选，再拖动它来移动。
button-adjust = 调整
    .help = 点击查看设置；从它拖出可连线、定路线、光或区域。
button-undo = 撤销
button-redo = 重做
button-level = 关卡
    .help = 名称、光照、场景、能力和大小
button-save = 保存
button-test = 试玩
    .help = 从起点试玩。按 T 从指针处试玩。
button-help = 帮助

## The editor's other tips

tip-pasting = 点击放下，按 Esc 取消。
tip-overview = 整个关卡。点击或拖动就能移到那里。
tip-resize = 拖动来改变关卡大小。
tip-link = 从它拖到别的东西即可连线，再拖一次就断开。
tip-link-back = 从它拖到开关、踏板或触发区，它就等那边启动。
tip-path = 拖动来定路线的终点；从终点再拖可加一段。
tip-light = 拖到光的边缘。
tip-sun = 拖动来定光的方向。
tip-region = 拖动来改变区域。
tip-linkable = 也可拖到开关、踏板或触发区。
tip-path-end = 拖动可加一段；右键删掉这一段。
tip-path-corner = 拖动可移动拐点；右键删掉它。
tip-shared-cell = 再点一次，选这里的下一样东西。
tip-path-leg = 拖动可在这里加一个拐点。
tip-move = 按住 Shift 拖动可移动它。
tip-link-row = 连线名相同的东西连在一起。可逐个选择，也可输入名字。
tip-still = 它停在原地，没有路线。

## The pages of the editor's palette

page-tiles = 图块
    .help = 地形、灯光和其他玩法元素
page-scenery = 布景
    .help = 树木、建筑和静水，只是好看
page-mood = 氛围
    .help = 天气、曙色和音乐
page-waypoints = 路标
    .help = 路标：在难的关卡里给求解器指路
palette-no-wall = 去墙
    .help = 去掉背景墙，墙前的东西不动。

## The page of scenery

scenery-gallery = 全部
    .help = 各个场景的布景，哪一关都能用。
scenery-water = 静水
    .help = 在厚地面上或尖刺下拖出一片无害的倒影；拖动四角改大小。
scenery-flip = 翻转
    .help = 把这件布景左右翻转。
scenery-front = 前景
    .help = 把这件布景画成剪影，挡在关卡前面。
scenery-to-back = 置底
    .help = 放到其他布景后面。
scenery-to-front = 置顶
    .help = 放到其他布景前面。
scenery-scroll = 更多布景；也可以用滚轮。
scenery-automatic = 自动布景
    .help = 游戏会自己摆些布景，并避开你摆的。
scenery-reroll = 重摆
    .help = 重新摆一遍自动布景；撤销可回到上一种。
scenery-off = 关闭
    .help = 关闭自动布景，或重新打开。
scenery-keep = 转为手动
    .help = 把自动布景变成可以移动和删除的布景。
scenery-kept = 已转为手动的布景：{ $count }
scenery-about = { $name }，{ $size }。{ $anchor }
scenery-stands = 立在地上。
scenery-hangs = 挂在顶上。
scenery-on-wall = 贴在背景墙上。
scenery-in-ground = 嵌在厚地面里。
scenery-in-sky = 放在天上。
scenery-floats = 浮在水上。
scenery-in-front = 立在关卡前面。

## The page of weather, dawn and music

mood-weather = 天气
    .help = 可以多选；试玩时才会动。
mood-usual = 默认
    .help = 随关卡的场景。
mood-dawn = 曙色
    .help = 让夜空泛白，像快要日出；不会照亮。
mood-paler = 更亮
mood-darker = 更暗
mood-music = 音乐
    .help = 点一首即可试听。它从开头播起，直到被演出换掉。
mood-muted = 音乐已在选项里关掉。
weather-fireflies = 萤火
weather-petals = 花瓣
weather-ash = 灰烬
weather-rain = 雨
weather-storm = 风暴
weather-mist = 雾
weather-drips = 滴水
weather-embers = 火星
weather-lanterns = 天灯
weather-dust = 浮尘

## The page of waypoints

waypoint-visit = 经过
    .help = 飘必须经过这一格。
waypoint-carry = 提灯
    .help = 飘必须提着灯笼来到这里。
waypoint-leave = 放灯
    .help = 必须把一盏灯笼留在这里。
waypoint-earlier = 提前
    .help = 和前一个路标交换顺序。
waypoint-later = 推后
    .help = 和后一个路标交换顺序。
waypoint-clear = 全部删除
    .help = 删除所有路标。
waypoint-about = 求解器找不到解法时，按顺序点出飘必须经过的格子。路标不影响游玩；放错了也只是让求解器多花些时间。

## Flipping, and the tips for all of those

command-flip-sideways = 左右翻转
    .help = 整个左右翻转，连同路线、风和布景。
command-flip-upside-down = 上下翻转
    .help = 整个上下翻转，连同路线和风；图画不会倒过来。
tip-place-piece = 点击放置；拖动小圆点可移动布景；右键删除。
tip-choose-piece = 点击你摆的布景或静水来修改，拖动可移动。
tip-pick-piece = 点一件你摆的布景，取用同样的。
tip-erase-overlay = 点击你摆的东西即可删除。
tip-move-overlay = 拖动可移动，点击可修改；右键删除。
tip-resize-water = 拖动这个角来改变水面大小。
tip-add-waypoint = 点击放下第 { $count } 个路标；右键删除。
tip-bare-wall = 擦除不会动背景墙；要去掉它，请选“去墙”。
help-pages = 布景、天气、音乐和路标：在图块栏左边的标签页里。

## The editor's other commands

command-brush = 换一种图块
command-cut = 剪切
command-copy = 复制
command-paste = 粘贴
command-select-all = 全选
command-delete = 删除
command-save-as = 另存为
command-new = 新建关卡
command-open = 打开
command-test-here = 从指针处试玩
command-solution = 观看解法
command-marks = 显示标记
command-zoom-in = 放大
command-zoom-out = 缩小
command-fit = 显示全图

## The editor's help page

help-mouse = 滚轮缩放；中键、空格加拖动或方向键平移；拖动边缘改大小。
help-links = 连线：在开关、踏板或触发区和受控的东西之间拖动。
help-shift = 按住 Shift：拖动可移动东西，点击可叠放在同一格；拖动路线可加拐点。
help-typing = 设置：点数字或按 Tab，即可输入，或用方向键增减。
help-legend = 变暗：未到达；线条：解法；粉点：上次试玩；红色：死角或拿不到的鬼火。

## What the editor has found out about the level

verdict-unlinked = 没有连线的机关：{ $count }
verdict-no-start = 请放置起点
verdict-thinking = 思考中……
verdict-beatable = 可以通关：{ $time }
verdict-no-exit = 无法通关：没有出口
verdict-walled-off = 无法通关：出口被封死了
verdict-out-of-reach = 无法通关：够不到出口
verdict-undecided = 没找到解法，请亲自试试
verdict-bad-spawns = 有 { $count } 个出生点可能让小鬼死亡或被困，第一个在 { $cell }
verdict-traps = 会被困住的格子：{ $count }
verdict-lost-wisps = 拿不到的鬼火：{ $count }
verdict-doubtful-wisps = 尚未够到的鬼火：{ $count }
verdict-lamps-by-day = 白天灯不起作用
verdict-no-path = 没有路线的东西：{ $count }
verdict-typos = 说话人或按键写错的文字：{ $count }
verdict-idle-cues = 什么也不做的演出：{ $count }

## The editor's level panel and inspector

field-name = 名称
field-author = 作者
field-light = 光照
field-day = 白天
field-night = 夜晚
field-place = 场景
field-swoop = 飞掠
    .help = 在光里按下俯冲，进了暗处速度不减。
field-umbrella = 纸伞
    .help = 按住使用键撑伞，在光里也能飘一会儿。
field-width = 宽度
field-height = 高度
field-text = 编辑文字
field-unlink = 断开连线
field-link = 连线
field-still = 原地不动
field-link-one-word = 一个词，不含空格和标点
field-seconds = { $count } 秒
field-endless = 永久
field-speed = { $count } 格/秒
field-delete = 删除

## The editor's questions and messages

editor-drop = 丢弃它
editor-heading = 关卡编辑器
editor-edit = 编辑
editor-one-screen = 一屏
editor-untitled = 未命名
editor-testing = 回到编辑器
editor-done = 完成
editor-cancel = 取消
editor-ask-name = 这一关叫什么名字？
editor-ask-file = 此文件夹中的文件名，或完整路径
editor-ask-sign = 牌子上写什么？
editor-ask-speech = 说些什么？
editor-saved = 已保存为 { $file }
editor-not-saved = 无法保存 { $file }：{ $cause }。你的改动还在，可以试试“另存为”。
editor-not-rescued = 无法备份你的改动：{ $cause }
editor-unsaved = 要保存改动吗？
editor-discard = 放弃改动
editor-conflict = 这个文件已被别处写入
editor-save-copy = 另存一份
editor-overwrite = 覆盖它
editor-rescued = 发现未保存的改动
editor-rescue-waiting = 编辑器里有未保存的改动等你恢复。
editor-recover = 继续编辑
editor-later = 以后再说
editor-no-solution = 还没有找到解法。

## Typing, and writing signs and speech

typing-cancel-again = 再取消一次，就会丢掉改动。
typing-insert-key = 显示按键：
typing-key-left = 向左
typing-key-right = 向右
typing-key-jump = 跳跃
typing-key-down = 下落
typing-key-use = 使用
typing-key-look = 张望
typing-key-restart = 重来
typing-not-a-key = { $typed } 不是按键，会原样显示。
typing-not-a-speaker = “{ $typed }”不是说话人，请在左边选。
typing-sign-too-long = 牌子只显示 { $count } 行。
typing-speech-too-long = 总共不能超过 { $count } 个字。
typing-add-line = 加一句
typing-next-speaker = 换人
typing-reorder = 调顺序
typing-ask-speaker = 这句谁来说？
typing-reading-time = 读完要 { $count } 秒
typing-page = 第 { $page } 页，共 { $count } 页
number-range = { $least } 到 { $most }
number-one-of = 可选 { $numbers }
number-too-small = 太小了：最小是 { $least }
number-too-large = 太大了：最大是 { $most }
number-not-whole = 请输入 { $least } 到 { $most } 的整数
number-help = 输入数字，或用方向键增减；按 Tab 到下一项。
number-in-range = { $range }。可直接输入，或用方向键增减。

## Places

place-courtyard = 庭院
place-cellar = 地窖
place-street = 灯笼街
place-roofs = 屋顶
place-pagoda = 宝塔
place-moon = 月亮

## Settings that the inspector steps: setting-NAME, with what it does

setting-radius = 半径
    .help = 光照多远，以格计。
setting-off = 起初亮着
    .help = 连线开着时，状态相反。
setting-open = 起初开着
    .help = 连线开着时，状态相反。
setting-hold = 保持按下
    .help = 重量离开后保持多久。
setting-period = 周期
    .help = 一个来回或一明一灭的时间。
setting-phase = 相位
    .help = 关卡开始时，周期已经过了多少。
setting-dark = 投下暗影
    .help = 发出的不是光，而是暗影。
setting-jumpy = 胆小
    .help = 小鬼可以吓他一跳，让他掉头。
setting-speed = 速度
    .help = 每秒几格。小鬼每秒跑 9 格，飘 7 格。
setting-who = 角色
    .help = 显示哪个角色，不影响玩法。
setting-angle = 角度
    .help = 0° 是左边地平线，90° 是头顶。
setting-until = 移到
    .help = 在两个角度间来回；有连线时只移动一次。
setting-time = 历时
    .help = 连线开启后，移动要多久。
setting-delay = 延迟
    .help = 等多久才开始。
setting-shake = 震动
    .help = 画面震动。
setting-flash = 全场照亮
    .help = 全场照亮这么久，小鬼随之变成实体。
setting-camera = 镜头
    .help = 镜头对准这里这么久。
setting-scene = 过场
    .help = 世界自己运行这么久，不能操作，也不计时。
setting-music = 音乐
    .help = 此后播放的音乐。
setting-size = 大小
    .help = 抓人范围的边长，以格计。
setting-lead = 重来时领先
    .help = 从存档点重来时，它落后多久。想让它一开始先等着，就连一个触发区。
setting-harmless = 会抓人
    .help = 碰到它是否要重来。
setting-hidden = 藏起来
    .help = 被小鬼找到之前，只露出一双眼睛。
setting-sail = 挂帆
    .help = 只是装饰。船若带着阴影，就是帆投下的。

## The values of `who` and `music`: choice-NAME

choice-grandmother = 奶奶
choice-cat = 猫
choice-ferryman = 艄公
choice-scholar = 书生
choice-white-warden = 白无常
choice-black-warden = 黑无常
choice-dragon = 龙
choice-fire = 火
choice-storm = 风暴
choice-courtyard = 庭院
choice-cellar = 地窖
choice-street = 灯笼街
choice-roofs = 屋顶
choice-pagoda = 宝塔
choice-moon = 月亮
choice-morning = 清晨
choice-chase = 追逐
choice-fire-chase = 逃火
choice-river-chase = 渡河
choice-storm-chase = 避雷
choice-dawn-chase = 破晓
choice-ending = 结局
choice-silence = 无声

## The palette: kind-NAME, with what it does

kind-empty = 空
    .help = 什么也没有；背景墙不动。
kind-indoors = 室内
    .help = 在原有的东西背后画一面墙；右键去掉墙。
kind-brick = 砖
    .help = 挡住两种形态，也挡光。
kind-start = 起点
    .help = 小鬼出发的地方。
kind-exit = 出口
    .help = 到达即通关。
kind-spikes = 尖刺
    .help = 两种形态都怕。会从相邻的砖上长出来。
kind-ledge = 踏条
    .help = 只从上方承托，按下可穿过。
kind-grate = 窗棂
    .help = 挡住实体，魂能穿过。
kind-wind-up = 风
    .help = 把魂往上吹。
kind-wind-right = 风
    .help = 把魂往右吹。
kind-wind-down = 风
    .help = 把魂往下吹。
kind-wind-left = 风
    .help = 把魂往左吹。
kind-wisp = 鬼火
    .help = 可收集的东西。
kind-checkpoint = 存档点
    .help = 失误后回到这里。放置时拖动可覆盖一片区域。
kind-lamp = 灯
    .help = 光里的小鬼是实体。放置时拖动可定半径。
kind-blinker = 闪灯
    .help = 一明一灭的灯。放置时拖动可定半径。
kind-switch = 开关
    .help = 控制灯。从它拖到灯、门或别的东西，就只控制那一个。
kind-lantern = 灯笼
    .help = 能提、能放、能扔的灯。
kind-plate = 踏板
    .help = 有重量就开门。从它拖到门或别的东西，就只控制那一个。
kind-gate = 门
    .help = 由踏板或开关打开。
kind-crumble = 朽砖
    .help = 受重会碎，之后复原。
kind-bell = 钟
    .help = 把小鬼向上弹起。
kind-platform = 平台
    .help = 来回移动。画好后用“调整”拖出路线。
kind-watchman = 更夫
    .help = 提着灯巡逻。放置时拖动可定路线。
kind-bat = 蝙蝠
    .help = 会咬人，实体可以踩它。放置时拖动可定路线。
kind-sign = 牌子
    .help = 显示一两句话。
kind-water = 水
    .help = 托得住魂，也浮得起灯笼。实体会沉下去。
kind-shade = 暗灯
    .help = 发出黑暗的灯，盖过一切光。放置时拖动可定半径。
kind-sun = 太阳
    .help = 从一侧照亮全关。放在哪里都行，拖动可定光的方向。
kind-ferry = 渡船
    .help = 上船就开。在水面上画几格长；用“调整”向上拖就是升降台。
kind-trigger = 触发区
    .help = 看不见。小鬼一进来就启动别的东西。先拖出区域，再连线。
kind-cue = 演出
    .help = 看不见。说话、震动、照亮、移镜头或换音乐。拖出它的区域。
kind-character = 角色
    .help = 跟小鬼说几句话。放置时拖动，说完就会走开。
kind-pursuer = 追兵
    .help = 沿路线追一趟，碰到小鬼就抓住。放置时拖动可定路线。
