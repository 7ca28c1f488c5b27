### Colours, pieces, goals and moves: the words that other messages take as arguments.

list-comma = { ", " }
list-and = { ", " }
list-or = { " 또는 " }
list-sentences = { " " }
cell =
    { $players ->
        [yes] { $x }열 { $y }단
       *[no] ({ $x }, { $y })
    }

colour-red = 빨강
colour-green = 초록
colour-blue = 파랑
colour-yellow = 노랑
colour-purple = 보라
colour-orange = 주황
colour-cyan = 하늘색
colour-magenta = 자홍
colour-lime = 연두
colour-teal = 청록
colour-white = 하양
colour-brown = 갈색

piece-garbage = 방해뿌요
piece-hard-garbage = 딱딱뿌요
piece-iron = 철뿌요
layer-pin = 핀
layer-ice = 얼음
layer-tile = 타일
piece-wall = 벽
piece-random = 무작위
piece-flat-stripe = { $colour } 가로 줄무늬
piece-upright-stripe = { $colour } 세로 줄무늬
piece-wrapped = { $colour } 봉지
piece-bomb = 컬러 폭탄
piece-charge = 터지기 직전의 봉지
piece-blocker = { piece-blocker-kind } (내구 { $hits })
piece-blocker-kind =
    { $falls ->
        [yes] 떨어지는 장애물
       *[no] 장애물
    }
piece-ingredient = 재료
layer-jam = 잼
layer-hole = 구멍
layer-spawner = 생성구
layer-dispenser = 공급구
layer-exit = 출구
layer-portal-in = 포털 입구
layer-portal-out = 포털 출구
frame-random = 무작위 색이 정해짐
frame-shuffle = 섞기

game-puyo = 뿌요
game-mayan = 마야
game-tsu = 뿌요 통
game-vexed = Vexed
game-panel = 패널
game-same-game = 세임 게임
game-match3 = 매치 3
game-casual = 캐주얼
game-custom = 사용자 지정

matching-groups = { $least }개 연결
matching-lines = { $least }개 일렬

# $digit times ten to the $power, which is at least 6.
number-approximate =
    { $power ->
        [6] { $digit }00만
        [7] { $digit }000만
        [8] { $digit }억
        [9] { $digit }0억
        [10] { $digit }00억
        [11] { $digit }000억
        [12] { $digit }조
       *[other] { $digit }×10^{ $power }
    }
count-links = { $count }연쇄
count-moves = { $count }수

move-limit-exactly = 정확히 { $moves }수
move-limit-at-most = { $moves }수 이내
move-limit-any = 수 제한 없음

occasion-start = 시작
occasion-link = { $link }연쇄째
occasion-move = { $moves }수째
occasion-move-link = { $moves }수째의 { $link }연쇄째

## A goal is an instruction. $exact is yes or no, and $target is none, a colour or a target.

target-colour =
    { GAME() ->
        [puyo] { $colour } 뿌요
       *[other] { $colour }
    }
target-colours = 색 { -piece }
target-garbage = 방해뿌요
target-blockers = 장애물
target-ingredients = 재료
target-stripes = 줄무늬
target-wrapped = 봉지
target-bombs = 컬러 폭탄
goal-collect = { $target } { goal-number } 모으기
goal-number =
    { $exact ->
        [yes] 정확히 { $count }개
       *[no] { $count }개 이상
    }
goal-kind =
    { $target ->
        [none] { -piece }
       *[other] { $target }
    }
goal-colours =
    { $exact ->
        [yes] 정확히 { $count }색
       *[no] { $count }색 이상
    }
goal-links =
    { $exact ->
        [yes] 정확히 { $count }연쇄
       *[no] { $count }연쇄 이상
    }
goal-clear = { goal-kind } 모두 지우기
goal-free = 자유롭게 플레이하기
goal-score =
    { $exact ->
        [yes] 정확히 { $count }점 얻기
       *[no] { $count }점 이상 얻기
    }
goal-clear-layer = { $layer } 모두 없애기
goal-chain = { goal-links } 만들기
goal-chain-clear =
    { GAME() ->
        [puyo] { goal-links } & { goal-clear }
       *[other] { goal-links } 만들고 { goal-clear }
    }
goal-colours-at-once = { goal-colours } 동시에 지우기
goal-count-at-once = { goal-kind } { goal-number } 동시에 지우기
goal-groups-at-once =
    { $exact ->
        [yes] { JOSA(goal-kind, "을", "를") } 정확히 { $count }곳에서 동시에 지우기
       *[no] { JOSA(goal-kind, "을", "를") } { $count }곳 이상에서 동시에 지우기
    }
goal-group-size = { goal-kind } { goal-number } 연결해서 지우기
goal-colours-total = 합계 { goal-colours } 지우기
goal-count-total = { goal-kind } 합계 { goal-number } 지우기

## A clause as a label, and as a sentence.

capitalised = { $text }
sentence = { $text }.

## Directions and formats.

side-up = 위
side-right = 오른쪽
side-down = 아래
side-left = 왼쪽
format-ron = Rensa 문제 파일
format-text = 필드(텍스트)
format-puyo = 뿌요(프로그래밍 문제 입력)
format-mayan = 마야(프로그래밍 문제 입력)
format-vexed = Vexed 문제집 (.{ $extension })
format-panel = Panel Attack 퍼즐
format-json = JSON(모든 엔진용)
format-tiled = Tiled 맵
format-csv = CSV 격자
format-tatham = Tatham의 Same Game ID
format-link = { $site } 링크
goals-and = { ", 그리고 " }
