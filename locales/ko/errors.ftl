### Why a move or a level is refused. Each is a clause, with no full stop.

move-unplayable = { $number }수째({ $played })는 둘 수 없습니다({ $cause })
move-goal-met = 이미 클리어했습니다
move-lost = 이미 게임 오버입니다
move-none-left = 남은 수가 없습니다
move-wrong-kind = 이 게임에는 그런 조작이 없습니다
move-off-board = 필드를 벗어납니다
move-empty = { $cell }에 { JOSA(-piece, "이", "가") } 없습니다
move-wall = { $cell }에 벽이 있습니다
move-filled = { JOSA(-piece, "은", "는") } 빈칸으로만 움직이는데 { JOSA($cell, "은", "는") } 차 있습니다
move-locked = { $cell }의 { JOSA(-piece, "은", "는") } 핀이나 얼음에 고정되어 있습니다
move-no-match = 맞춰지는 수만 둘 수 있는데 이 수로는 아무것도 맞춰지지 않습니다
move-no-group = { $cell }의 { JOSA(-piece, "은", "는") } 탭할 수 있는 덩어리에 속하지 않습니다
move-idle = 이 문제에서는 같은 { -piece }끼리 바꿀 수 없습니다
move-unreachable = 뿌요 쌍이 거기까지 갈 수 없습니다

limit-moves = { $count }수는 한도인 { $limit }수를 넘습니다
limit-pairs = 뿌요 쌍 { $count }개는 한도인 { $limit }개를 넘습니다
limit-drops = 방해뿌요 낙하 { $count }회는 한도인 { $limit }회를 넘습니다
limit-match-size = 터지는 데 필요한 개수는 2~{ $limit }개입니다({ $count }개는 안 됩니다)
conflict-lone-match = 한 개짜리 매치는 탭을 기다려야 합니다
limit-hidden-rows = 숨은 단은 { $limit }단 미만이어야 합니다({ $count }단은 안 됩니다)
limit-garbage-counts = 배패 { $step }번째에는 { $width }개 열마다 0~{ $limit }의 개수가 필요합니다
limit-tags = 태그 { $count }개는 한도인 { $limit }개를 넘습니다
limit-properties = 속성 { $count }개는 한도인 { $limit }개를 넘습니다
limit-goals = 클리어 조건 { $count }개는 한도인 { $limit }개를 넘습니다
limit-more-goals = 추가 클리어 조건에는 첫 `goal`이 있어야 하며, 어느 것도 Free일 수 없습니다
limit-refill-width = 보충은 { $columns }열인데 필드는 { $width }열입니다
limit-dispensers = 공급 설정 { $count }개는 한도인 { $limit }개를 넘습니다
limit-dispenser = 공급할 수 있는 것은 $ & @ * H X 중 하나이고 `Every`는 1 이상입니다
limit-refill-height = 한 열의 보충 { $count }개는 한도인 { $limit }개를 넘습니다
limit-refill-wall = 벽은 움직이지 않으므로 보충에 넣을 수 없습니다
limit-of = { JOSA($what, "이", "가") } 한도를 넘습니다({ $count }, 한도 { $limit })
    .variations = 변화 수순의 수
    .annotations = 주석의 수
    .moves = 수순의 길이
    .caption = 캡션의 글자 수
    .marks = 한 프레임의 표시 수
    .label = 라벨의 글자 수
limit-repeated-annotation = 같은 프레임에 주석이 둘 있습니다. 표시를 하나로 합쳐 주세요

## Pictures that cannot be read.

bitmap-unknown-format = PNG, JPEG, WebP, GIF, BMP 중 어느 것도 아닙니다
bitmap-too-large = { $width } × { $height } 픽셀은 한도인 { $millions }메가픽셀을 넘습니다
bitmap-damaged = 그림이 손상되었거나 잘려 있습니다: { $cause }

sheet-missing = 스프라이트 시트 { $path } 파일이 없어서 블록을 기본 모양으로 그립니다
sheet-absolute = 스프라이트 시트 { $path } 파일은 쓰지 않습니다. 경로는 문제 파일의 폴더에서 시작해야 합니다
sheet-unreadable = 스프라이트 시트 { $path } 파일을 읽을 수 없습니다: { $cause }
sheet-no-such-sprite = { $piece }의 스프라이트는 { $sprite }번인데 시트에는 { $count }개뿐입니다(0부터 셉니다)
sheet-no-sheet = 블록에 스프라이트가 지정되었지만 문제집에 스프라이트 시트가 없습니다

## Rules that make no sense together.

conflict-diagonal-groups = 대각선은 일렬로 맞출 때만 쓸 수 있는데 이 규칙은 연결로 맞춥니다
conflict-waiting-without-taps = 맞춰져도 탭해야 터지는데 조작이 탭이 아니어서 아무것도 지울 수 없습니다
conflict-nothing-to-tap = 2개 연결이 저절로 터지므로 탭할 것이 남지 않습니다
conflict-must-match-without-swaps = 맞춰지는 수로 제한할 수 있는 것은 교환과 밀기뿐입니다

## Pictures that cannot be made, and screenshots that cannot be read.

picture-no-such-frame = { $asked }번 프레임은 없습니다. 이 수순의 프레임은 0~{ $last }입니다
picture-no-levels = 그릴 문제가 없습니다
picture-too-large = { $width } × { $height } 픽셀은 너무 큽니다. 배율을 낮추거나 문제를 줄여 주세요
picture-too-many-cells = 필드의 합계가 한도인 { $limit }칸을 넘습니다. 문제를 줄여 주세요
picture-cancelled = 내보내기를 취소했습니다

picture-no-board = 그림에서 필드를 찾지 못했습니다
picture-outside = 사각형이 그림({ $width } × { $height } 픽셀) 밖으로 나갑니다
picture-cells-too-small = 칸의 너비가 { $least }픽셀보다 작아집니다

## Files of attempts.

bad-attempts-other-file = 플레이 테스트에서 저장한 시도 기록 파일이 아닙니다
bad-attempts-newer = 버전 { $version }에는 더 새로운 Rensa가 필요합니다. 이 Rensa가 읽는 버전은 { $newest }입니다
bad-attempts-out-of-range = { $level }번 문제의 시간이 있을 수 없는 값이거나 수순이 한도인 { $limit }수를 넘습니다

## Sequences and queues that were typed.

bad-sequence-empty = 번호, RRGB 같은 시작 색, 또는 AABC 같은 패턴을 입력해 주세요
bad-sequence-number = 배패 번호는 1~{ $last }입니다
bad-sequence-colour = { $letter } 글자는 색(R G B Y P)이 아닙니다. 패턴이라면 AABC처럼 A가 들어갑니다
bad-sequence-pattern-letter = 배패는 4색이므로 패턴에는 A, B, C, D만 씁니다({ $letter } 글자는 안 됩니다)
bad-sequence-length = 시작 부분은 두 개씩 1~{ $most }쌍으로 입력합니다

bad-queue-letter = { $step }번째의 { $letter } 글자는 색도 ?도 아닙니다
bad-queue-half-pair = { $step }번째는 쌍의 한쪽뿐입니다
bad-queue-drop = { $step }번째는 방해뿌요 낙하로 읽을 수 없습니다: { $cause }
bad-queue-too-long = 배패는 { $limit }쌍까지이고 방해뿌요 낙하도 같은 횟수까지입니다

bad-step = 배패에는 "RG" 같은 색의 쌍이나, "* 0 1 0 0 0 1"처럼 열마다 0~{ $limit }의 개수를 적은 방해뿌요 낙하를 씁니다
