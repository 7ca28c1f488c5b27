### Why a file or a link cannot be read or written, and what was assumed or left out. Each is a clause,
### with no full stop. What a format cannot hold follows its name: "ips has no such goal".

read-of = { $name }: { $cause }
read-at = { $line }행 { $column }열: { $cause }
read-level =
    { $title ->
        [none] { $number }번 문제
       *[other] { $number }번 문제 { $title }
    }
read-too-large = 한도인 { $limit } MB를 넘습니다
read-not-text = 텍스트 파일이 아니거나 BOM이 없는 UTF-16입니다
read-picture = 그림 파일입니다. PNG, JPEG, WebP, GIF, BMP의 필드는 `rensa convert`나 창에서 읽을 수 있습니다
read-foreign-json = JSON이지만 레벨 파일, Tiled 맵, Panel Attack 파일 중 어느 것도 아닙니다. 안의 줄을 읽으려면 --lines로 지정해 주세요
read-foreign-markup = XML이나 HTML이며, Rensa가 읽을 수 있는 맵이나 링크가 없습니다
read-foreign-script = 스크립트나 소스 코드로 보이며, 필드의 줄이 없습니다
read-json-comment = JSON에는 주석을 쓸 수 없습니다. 지워 주세요
read-in-encoding = { $encoding }. 인코딩이 틀렸을 수 있으니 UTF-8로 저장해 주세요: { $cause }
read-empty = 비어 있습니다
read-bad-bytes = 올바른 { $name } 형식이 아닌 바이트가 있어 바꿨습니다
read-not-unicode = 텍스트가 유니코드가 아니어서 { $name } 인코딩으로 읽었습니다
read-no-maps = 폴더이지만 Tiled 맵(.tmx, .tmj)이 없습니다
read-inner-maps = { $name } 폴더 안의 맵은 제외되었습니다. 그 폴더는 따로 여세요
read-bad-solution = { $name }: 저장된 해답의 { $error }
read-too-many-levels = 한도인 { $limit }문제를 넘습니다
read-left-out = 제외했습니다({ $cause })

## Level files.

read-expected-name = 여기에는 `rules: Mayan`이나 `moves: Exactly(3)`처럼 이름이 와야 합니다
read-field-missing = `{ $field }` 항목이 없습니다
read-field-repeated = `{ $field }` 항목이 중복됩니다
read-trailing = 끝난 뒤에 내용이 더 있습니다. 파일에는 Level(…)이나 Pack(…) 하나만 들어갑니다
read-blank-in-row = { $name }: { $row }번째 줄의 공백은 칸이 아니므로 필드의 너비는 { $width }입니다. 빈칸은 . 으로 적어 주세요
read-mark-off-board = { $name }: { $cell }의 표시는 필드 밖이라 그려지지 않습니다
read-idle-layer = { $name }: `{ $layer }`의 칸 { JOSA($cell, "은", "는") } 비었거나 벽이라 효과가 없습니다
read-size-differs = 크기는 { $size }인데 적힌 줄은 { $rows }입니다
read-no-rows = 필드에 줄이 없습니다
read-wide-drop = 이 방해뿌요 낙하는 한도인 { $limit }열을 넘습니다
read-long-list = 이 목록은 한도인 { $limit }개를 넘습니다({ $noun })
read-key-repeated = { $key } 항목이 중복됩니다
read-version-zero = 버전 0은 없습니다
read-version-newer = 버전 { $version }에는 더 새로운 Rensa가 필요합니다. 이 Rensa는 버전 { $newest }까지 읽습니다
read-no-piece = { $letter } 글자는 블록이 아닙니다. . # * H X ? @ % & $ 또는 색 R G B Y P O C M L T W N 중에서 써 주세요
read-too-wide = 필드가 한도인 { $limit }열을 넘습니다
read-too-tall = 필드가 한도인 { $limit }단을 넘습니다
read-empty-row = 이 줄에는 칸이 없습니다
read-no-cells = 칸이 없습니다
read-ragged = 이 줄의 너비는 { $width }인데 첫 줄의 너비는 { $expected }입니다
read-layer-too-tall = `{ $name }` 항목은 { $rows }줄인데 필드는 { $size }입니다
read-layer-ragged = `{ $name }`에 너비가 { $width }인 줄이 있는데 필드는 { $size }입니다
read-two-locks = 칸 { $cell }에 핀과 얼음이 모두 있습니다. 하나만 둘 수 있습니다
read-layer-letter = { $letter } 글자는 쓸 수 없습니다. 있는 칸은 #, 없는 칸은 . 으로 적습니다
read-layer-hits = `{ $name }`의 { $cell }에 숫자가 있습니다. 내구가 있는 것은 얼음, 잼, 타일뿐입니다
read-detail-letter = { $letter }: 스페셜은 - | +, 내구는 숫자, 둘 다 아니면 . 을 써 주세요
read-detail-misplaced = `{ $name }`의 { $cell }에 { $letter } 표시가 있습니다. 스페셜에는 색 블록이, 숫자에는 % 또는 &가 필요합니다
read-spawn-letter = { $letter }: 색이 아닙니다. `spawn`에는 R G B Y P O C M L T W N을 가중치만큼 써 주세요
read-refill-lists = `refill`에는 { $width }개 열마다 목록이 있어야 하는데 { $lists }개입니다. 없는 열은 "" 로 적습니다
read-refill-letter = { $letter } 글자는 보충에 쓸 수 없습니다. * H X 또는 색 R G B Y P O C M L T W N 중에서 써 주세요
read-many-letters = 한도인 { $limit }글자를 넘습니다
read-ghost = 고스트에는 "R" 같은 필드 글자 하나를 적습니다
read-tile-side = 타일의 한 변은 1~{ $limit }픽셀입니다({ JOSA($pixels, "은", "는") } 안 됩니다)
read-piece-key = { $text } 항목은 블록이 아닙니다. "R" 같은 필드 글자를 써 주세요
read-hex-colour = { $text } 값은 색이 아닙니다. "#ff8800"처럼 여섯 자리로 적어 주세요
read-size = { $width } × { $height } 필드는 1 × 1~{ $limit } × { $limit } 범위를 벗어납니다
read-rows-letter = { $row }번째 줄 { $column }번째의 { $letter } 글자는 블록이 아닙니다. . # * H X 또는 색 R G B Y P O C M L T W N 중에서 써 주세요
read-rows-ragged = { $row }번째 줄은 { $width }칸인데 첫 줄은 { $expected }칸입니다

## Typed boards.

read-game-guessed = 텍스트로 쓴 필드에는 게임 지정이 없어서 { $game } 게임으로 열었습니다
read-typed-too-large = { $cause }. 텍스트로 쓴 필드의 한도는 { $limit } MB입니다
read-unknown-symbol = { $letter } 글자는 블록이 아닙니다. . # * H X 또는 색 R G B Y P O C M L T W N 중에서 쓰거나 --legend로 뜻을 정해 주세요
read-unknown = 첫머리가 { $start }인 내용은 Rensa가 읽을 수 있는 문제 파일, 문제집, 공유 링크, 필드 중 어느 것도 아닙니다
read-guess = { $symbol } → { $meaning }
read-guesses = 다음처럼 읽었습니다: { $list }. 추측이므로 --legend로 바꿀 수 있습니다
read-blank = 공백
read-margin = 줄의 여백
read-either = { $symbol }: { $one } 또는 { $other }일 수 있습니다
read-row-or-text = { $line } 줄은 필드의 줄일 수도, 필드 옆의 글일 수도 있습니다
read-needs-legend = { $cause }. --legend '{ $one }' 또는 --legend '{ $other }' 옵션으로 정해 주세요
read-needs-lines = { $cause }. --lines 2-5처럼 필드의 줄을 --lines로 지정해 주세요
read-uneven = 이 줄의 너비는 { $width }인데 다른 줄은 { $expected }입니다. 필드의 줄이 아니라면 필드의 줄을 --lines로 지정해 주세요
read-long-cell = { $text }: 블록이 아닙니다. 칸은 기호 하나이거나 -9부터 99까지의 수입니다
read-emoji =
    { $colour ->
        [red] 빨간
        [green] 초록
        [blue] 파란
        [yellow] 노란
        [purple] 보라
        [orange] 주황
        [brown] 갈색
        [black] 검은
       *[white] 흰
    } { $shape ->
        [square] 네모
        [circle] 동그라미
       *[heart] 하트
    }
read-means-empty = 빈칸
read-means-skip = 칸 아님
read-text-left-out = 필드 옆의 글은 제외했습니다: { $line }
read-several-boards = 줄 사이의 빈 곳을 다음 필드의 시작으로 읽었습니다
read-rows-apart = 떨어져 있는 줄을 필드 하나로 읽었습니다

## Contests, and Tatham's game IDs.

read-contest-size = 대회의 필드는 { $expected }인데 이것은 { $size }입니다
read-contest-piece = 대회에는 R G B Y P만 있는데 칸 { JOSA($cell, "은", "는") } { $letter }입니다
read-missing = { JOSA($wanted, "이", "가") } 없습니다
read-expected = { $word } 대신 { JOSA($wanted, "이", "가") } 와야 합니다
    .moves = 수순의 길이
    .colour = 색 또는 { $x }열을 끝내는 0
read-contest-colour = { $number }번 색은 한도인 { JOSA($most, "을", "를") } 넘습니다
read-contest-column = 한 열에는 { $count }개까지 들어가고 그다음은 0으로 끝납니다
read-after-last-column = 마지막 열 뒤에 { $word } 값이 있습니다
read-id-start = 게임 ID는 15x10c3s2: 처럼 크기로 시작합니다
read-other-save = Simon Tatham의 { $game } 저장 파일입니다. Rensa는 Same Game의 저장 파일과 게임 ID를 읽습니다
read-saved-moves = 저장된 수는 제외했으므로 시작할 때의 필드입니다
read-id-seed = 칸 정보가 없습니다. 난수 시드는 쓸 수 없으니 게임 ID를 복사해 주세요
read-id-gaps = 이 필드의 빈틈은 Tatham의 게임에서는 첫 수 뒤에야 메워지므로 Rensa에서는 다른 문제가 됩니다
read-id-short = { $size } 필드는 { $cells }칸인데 { $found }칸뿐입니다
read-id-number = { $word } 대신 0~{ $most }의 수가 와야 합니다
read-after-last-cell = 마지막 칸 뒤에 { $word } 값이 있습니다

## Vexed packs.

read-android-line = title;rows;par 형태여야 합니다
read-android-par = par에는 수를 정수로 적습니다
read-android-ragged = 이 줄의 너비가 첫 줄({ $width })과 다릅니다
read-android-letter = { $letter } 글자는 a~h, X, . 중 어느 것도 아닙니다
read-ini-repeated = 이 문제에는 { $name } 항목이 둘 있습니다
read-ini-no-board = 이 문제에는 필드가 없습니다
read-ini-line = { $line } 대신 [Level] 또는 key=value가 와야 합니다
read-ini-no-level = 문제집에 [Level] 구역이 없습니다
read-ini-keys = { $key } 등 알 수 없는 키는 제외했습니다
read-vexed-solution = { $name }: 해답은 제외했습니다({ $cause })
read-vexed-rows = Vexed 필드는 / 로 나눈 { $rows }줄입니다
read-vexed-width = 이 줄의 합이 { $width }칸이 되지 않습니다
read-vexed-letter = { $letter } 글자는 a~h, ~, 벽의 수 중 어느 것도 아닙니다
read-vexed-move = { $number }수째({ $text })는 대문자가 하나 든 칸 표기가 아닙니다
read-vxl-shorter = 다섯째 칸의 더 짧은 해답({ $count }개)은 읽지 않습니다
read-vxl-line = number;title;board;solution 형태여야 합니다

## Panel Attack.

read-panel-values = 파일에 값이 너무 많습니다: { $limit }
read-panel-none =
    { $why ->
        [none] Rensa에서 플레이할 수 있는 퍼즐이 없습니다
       *[other] Rensa에서 플레이할 수 있는 퍼즐이 없습니다. { $why }
    }
read-panel-puzzle = { $set }의 { $number }번 퍼즐
read-panel-descriptions = 문제집에는 안쪽 세트의 설명({ $count }개)을 담을 곳이 없습니다
read-panel-floats = { $name }: 떠 있는 패널이 있으며, 게임에서는 떨어지지 않을 수 있습니다
read-panel-kind = Rensa는 { $kind } 퍼즐을 지원하지 않습니다
read-panel-garbage = Rensa는 방해 블록을 지원하지 않습니다
read-panel-moves = "Moves"가 1 이상이어야 합니다
read-panel-digit = 필드의 { $digit } 글자는 패널이 아닙니다
read-panel-tall = { $size } 필드보다 위에 패널이 있습니다
read-panel-version = 버전 { JOSA($version, "은", "는") } Rensa가 읽는 마지막 버전 { $newest }보다 새롭습니다

## Tiled maps.

read-tiled-pack = { $prefix }{ $field } 속성이 JSON 객체가 아닙니다
read-tiled-rules = 맵에 Mayan 같은 값을 가진 { $prefix }rules 속성이 필요합니다
read-tiled-properties = 맵의 속성: { $cause }
read-tiled-property = { $name } 속성: { $cause }
read-tiled-infinite = 무한 맵입니다. 속성에서 Infinite를 꺼 주세요
read-tiled-orientation = 맵의 방향이 { $name }입니다. Rensa는 직교(orthogonal) 맵만 다룹니다
read-tiled-offset = { $name } 레이어에 오프셋이 있습니다. 0으로 되돌리고 대신 타일을 옮기세요
read-tiled-compression = { $name } 방식으로 압축된 타일은 풀 수 없습니다
read-tiled-xml = XML에 오류가 있습니다: { $cause }
read-tiled-attribute = { $name }의 값은 { $text }일 수 없습니다
read-tiled-depth = 그룹의 중첩이 한도인 { $limit }단계를 넘습니다
read-tiled-count = { $name } 레이어의 타일 번호가 { $width } × { $height }개가 아닙니다
read-tiled-board = 맵에는 이름이 { $name }인 보이는 타일 레이어가 정확히 하나 있어야 합니다
read-tiled-layer = { $name } 레이어는 제외되었습니다. 의도한 것이라면 숨기거나 { $property } 속성을 추가하세요
read-tiled-value = { $name } 속성은 단순한 값이 아니어서 제외했습니다
read-tiled-tile = { $name } 레이어의 { $x }, { $y }에 있는 타일{ $cause }
    .no-set = 은 어느 타일셋에도 없습니다
    .external = 은 { $file }의 것인데 읽을 수 없습니다: { $cause }
    .missing = 맵 옆에 그런 파일이 없습니다
    .no-letter = 에는 R 같은 글자를 가진 { $name } 속성이 필요합니다
    .stray = 은 블록입니다. 블록은 필드 레이어에 두어야 합니다

## Share links.

read-link-short = 이 단축 링크에는 퍼즐이 들어 있지 않고, Rensa는 네트워크에서 아무것도 가져오지 않습니다. 브라우저에서 열어 시뮬레이터의 전체 링크를 복사해 주세요
read-link-unknown = Rensa는 이런 형태의 퍼즐 링크를 모르며 네트워크에서 아무것도 가져오지 않습니다. 페이지에 퍼즐이 있다면 거기서 시뮬레이터 링크를 찾아 주세요
read-link-numbered = 링크 { $number }: { $cause }
read-link-entry = 항목 { $number }: { $cause }
read-link-entries = { $limit }
read-link-no-query = 필드가 든 query가 없습니다
read-link-long = 링크가 한도인 { $limit }자를 넘습니다
read-link-repeated = 링크에 { $key } 항목이 여럿 있습니다
read-link-letter = 필드의 { $letter } 글자는 블록이 아닙니다
read-link-cells = 필드가 { $cells }칸이어서 { $size }에 들어가지 않습니다
read-link-digit = { $digit } 글자는 이 링크에서 뜻이 없습니다
read-link-cut-short = 마지막 배패가 잘려 있습니다
read-link-two-cells = 필드의 { $digit } 글자는 두 칸의 쌍으로 읽을 수 없습니다
read-link-sum = 필드의 합이 { $count }칸이 되지 않습니다
read-link-joined-goal = Rensa는 ‘모두 지우기’와 연쇄 이외의 것을 묶은 조건을 지원하지 않습니다
read-link-garbage-goal = 클리어 조건이 방해뿌요의 연결을 요구하지만 방해뿌요는 연결되지 않습니다
read-link-goal = { $text } 조건은 Rensa가 모르는 것입니다
read-link-after-goal = 클리어 조건 뒤에 { $text } 부분이 있습니다
read-link-third-part = 링크의 세 번째 부분({ $text })은 제외했습니다
read-link-stray = 클리어 조건 뒤의 { $text } 부분은 제외했습니다
read-link-point-pieces = 득점뿌요와 태양뿌요는 방해뿌요로 바꿨습니다. 똑같이 지워지지만 점수는 없습니다
read-link-spinning = Rensa는 회전하는 필드를 지원하지 않습니다
read-link-water = Rensa는 수중 필드를 지원하지 않습니다
read-link-not-tsu = 필드가 통 규칙의 0_ 또는 t_ 로 시작하지 않습니다
read-link-step = { $number }번째 배패({ $text })는 쌍, 놓는 자리, 방해뿌요 낙하 중 어느 것도 아닙니다
read-link-step-off = { $number }번째 배패가 필드 밖에 놓였습니다
read-link-step-colours = { $number }번째 배패는 색의 쌍이 아닙니다
read-link-step-gap = { $number }번째 배패는 { $played }에 놓였지만 그 앞에 놓이지 않은 쌍이 있어 이후의 배치는 제외했습니다
read-link-no-goal = 링크에 클리어 조건이 없어서 전소를 조건으로 했습니다

## What a format cannot hold.

unfit-only-read = 이 형식은 읽기만 됩니다
unfit-no-levels = 문제가 없습니다
unfit-some-levels = 담을 수 없는 문제가 있습니다
unfit-games = { $games } 문제 전용입니다
unfit-size = { $size } 필드가 필요합니다
unfit-size-within = { $size } 이내의 필드가 필요합니다
unfit-nexus-size = 3~16열이고 보이는 단이 26단 이하여야 합니다
unfit-move-count = 수 제한이 필요합니다
unfit-piece = { JOSA($piece, "을", "를") } 나타낼 수 없습니다
unfit-floating = 떠 있는 블록을 나타낼 수 없습니다
unfit-colours = { $count }색까지만 쓸 수 있습니다
unfit-one-level = 한 문제만 담을 수 있습니다({ $count }문제입니다)
unfit-many-levels = { $limit }문제까지만 담을 수 있습니다
unfit-in-level = { $cause }({ $number }번 문제)
unfit-property-name = 속성 이름 { $name } 항목은 예약되어 있습니다
unfit-garbage-goal = 방해뿌요의 연결에 관한 조건을 나타낼 수 없습니다
unfit-this-goal = ‘{ $goal }’ 조건을 나타낼 수 없습니다
unfit-goal = 이 클리어 조건을 나타낼 수 없습니다
unfit-high-goal = 클리어 조건의 수는 63까지입니다
unfit-drops = 방해뿌요 낙하를 나타낼 수 없습니다
unfit-hard-drops = 딱딱뿌요 낙하를 나타낼 수 없습니다
unfit-uneven-drops = 방해뿌요 낙하는 다섯 단까지의 고른 것만 나타낼 수 있습니다
unfit-clears-itself = 저절로 전소되는 필드로는 시작할 수 없습니다
unfit-settled =
    { $floating ->
        [yes] 게임이 떠 있는 블록을 떨어뜨리지 않으므로 안정된 뒤의 필드를 씁니다
       *[no] 게임이 이미 맞춰진 블록을 지우지 않으므로 안정된 뒤의 필드를 씁니다
    }
unfit-closed-up = 게임은 수를 둔 뒤에야 빈 열을 메우므로 메워진 필드로 저장합니다
unfit-walled-in = 필드를 가장자리에서 떼어 벽으로 둘러쌉니다
unfit-hazard = { $hazard }. 벽을 둘 자리도 없습니다
    .bottom = 맨 아래 단에서 맞춰지면 게임이 멈춥니다
    .left = 맨 왼쪽 열에서는 블록이 떨어지지 않습니다
    .top = 맨 위 단에서는 블록이 떨어지지 않습니다
unfit-timing = 실제 Panel Attack에서는 먼저 착지한 패널부터 터지므로 { $number }수째는 결과가 달라질 수 있습니다

## What an export leaves out. $field is a field of the level file.

loss-field =
    { $field ->
        [title] 제목
        [author] 작성자
        [notes] 메모
        [rules] 규칙
        [size] 필드 크기
        [board] 칸의 내용
        [goal] 클리어 조건
        [moves] 수 제한
        [idle_swaps] 같은 색 교환 금지
        [queue] 배패
        [solution] 해답
        [pieces] 블록 모양
        [colours] 색 선택
        [id] ID
        [tags] 태그
        [properties] 속성
        [sprites] 스프라이트
        [variations] 변화 수순
        [annotations] 주석
        [more_goals] 추가 클리어 조건
        [pins] 핀
        [ice] 얼음
        [tiles] 타일
        [refill] 보충
       *[other] { $field }
    }
loss-of-pack = 문제집의 { loss-field }
loss-of-level = { loss-field }
    .all = 모든 문제의 { loss-field }
    .one = { $first }번 문제의 { loss-field }
    .two = { $first }번과 { $second }번 문제의 { loss-field }
    .many = { $first }번, { $second }번 외 { $more }문제의 { loss-field }
export-would-lose = 문제 { $count }개가 사라집니다
    .comments = 주석이 사라집니다
    .unread = 읽을 수 없어 안의 문제가 사라질 수 있습니다
read-merge-conflict = 여기서 시작하는 병합 충돌이 해결되지 않았습니다
