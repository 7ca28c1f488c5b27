
## The verdict, and variations

inspector-tab = { $name } 탭
inspector-cancelled = 탐색을 취소했습니다. { $key } 키로 다시 시작합니다.
inspector-memory = 탐색 중에 메모리가 부족해졌습니다.
inspector-paused = { $time } 후 일시 정지했습니다. { $key } 키로 계속하고, Esc 키로 여기서 끝냅니다.
inspector-one-solution = 해답은 하나뿐입니다.
inspector-one-shortest = 그 수의 해답은 하나뿐입니다.
inspector-solutions = 그 수의 해답은 { $count }가지입니다.
inspector-solutions-within = { $most }수 이내의 해답은 { $count }가지입니다.
inspector-no-goal-replay = 클리어 조건 없음. { $key }를 누르면 현재 프레임부터 이어서 플레이합니다.
inspector-no-goal-pairs = 클리어 조건 없음. { $key }를 누르면 뿌요를 놓을 수 있습니다.
inspector-no-goal = 클리어 조건 없음: 연쇄만 재생합니다.
inspector-goal-limit = 클리어 조건: { $goal } ({ $limit })
inspector-goal = 클리어 조건: { $goal }
inspector-best = 최선은 { $amount }입니다.
inspector-best-found = 찾은 것 중 최선은 { $amount }입니다.
inspector-variations = 변화
inspector-variation = 변화
inspector-name = 이름
inspector-comment = 코멘트

## Causes and comparisons

chain-empty = 시작 필드에 칠하세요. 같은 색이 { $matching } 이상이면 지워집니다.
chain-also = 그 밖의 지적 사항
chain-follow-tip = 어느 필드에서든 { JOSA(-piece, "을", "를") } Ctrl+클릭하면 추적합니다.
chain-followed = 추적 중인 { -piece }
chain-not-in-run = 이번 실행에는 나오지 않습니다.
chain-stop-following = 추적 그만두기
chain-pinned = 이전 실행과 비교
chain-no-difference = 아직 차이가 없습니다. 문제를 편집하거나 다른 수순을 표시하세요.
chain-go-there = 그곳으로 이동
chain-forget = 비교 끝내기
chain-goal-met = 클리어 조건을 만족합니다
chain-clears = 전소됩니다
chain-why-stops = 멈추는 원인
chain-why-would-stop = 발화하면 멈추는 이유
chain-likely = 짐작되는 실수:
chain-seeking-more = 다른 실수를 찾는 중…
chain-what-if = 가정
chain-what-if-back = 원래 연쇄로 돌아가기
chain-parting = 두 진행이 갈리는 지점
chain-parting-now = 현재: { $count }연쇄
chain-parting-mended = 수정 후: { $count }연쇄
chain-why-no-win = 해답이 없는 원인
chain-seeking = 원인을 찾는 중…
chain-show-failing = 실패하는 저장된 해답 보기
chain-show-where = 위치 보기
chain-near-misses = 아까운 곳 ({ $count })
chain-settle = { -piece } 떨어뜨리기

## Links and scores

links-title = 연쇄와 점수
links-move = { $number }수째: { $about }
links-rows = { $count }줄 중 { $shown }줄. 목록은 재생 위치를 따라갑니다.
links-pieces = { $colour } { $count }개
links-garbage = 방해뿌요 { $count }개
links-falls = { $count }개 낙하
links-depends = { $links }연쇄째가 필요
links-link = { $number }연쇄째: { $pieces }
links-score = 점수
links-garbage-sent = 보내는 방해뿌요
links-points = { $points }점, 방해뿌요 { $garbage }개
links-chain-bonus = 연쇄 +{ $bonus }
links-colour-bonus = 색 수 +{ $bonus }
links-group-bonus = 연결 +{ $bonus }
links-bonuses = { $base } × 보너스 { $multiplier }: { $earned }

## Free play

free-title = 자유 플레이
free-sequence = 배패 번호 { $sequence }
free-replay-sequence = 리플레이의 { $count }쌍, 그다음은 배패 번호 { $sequence }
free-solved = 클리어
free-try = 먼저 풀어 보세요
free-reveal = 해답을 보고 편집
free-query-hint = 24858, RRGB, AABC
free-query = 사용할 배패
free-deal = 배패 바꾸기
free-deal-tip = 처음부터 다시 합니다. 비워 두면 배패는 무작위입니다
free-best = 보이는 { $count }쌍으로 낼 수 있는 최선
free-no-pop = 이것으로는 아무것도 터뜨릴 수 없습니다.
free-play-best = 이대로 놓기
free-fired = { $count }연쇄 발화
free-moves-before = 마지막
free-moves-after = 수로:
free-moves = 문제의 수
free-make-puzzle = 퍼즐 만들기
free-branch = 타임라인에서 되돌아가 이어서 놓으면 분기됩니다.
free-line = 수순 { $number }
free-fork = { $moves }수째 뒤에서 분기

## Potential

potential-by-move = 수별 잠재 연쇄
potential-title = 발화할 수 있는 연쇄
potential-none = 뿌요 한두 개로 시작되는 연쇄는 없습니다.
potential-puyo = { $cell }에 { $colour }
potential-both = { $first }, { $second }
potential-chain = { $count }연쇄: { $puyos }
potential-after = { $moves }수 후: { $count }연쇄
potential-fires = { $moves }수째에 { $count }연쇄 발화
potential-buries = { $number }수째에 { $links }연쇄의 발화점이 묻혔습니다
potential-fires-part = { $number }수째는 { $links }연쇄의 일부만 발화합니다
potential-wastes = { $number }수째에 { $links }연쇄가 무너집니다
potential-best-fires = 이 쌍의 최선: { $played }. { $count }연쇄를 발화합니다.
potential-best-leaves = 이 쌍의 최선: { $played }. { $count }연쇄가 남습니다.
potential-no-better = 이 쌍에는 더 나은 배치가 없습니다.
potential-play-instead = 그 수로 다시 두기
potential-buried = { $cell }의 { $colour }에서 { $links }연쇄(묻혀 있음)
potential-what-if-tip = 연결을 Shift+클릭하면 터졌을 때를 볼 수 있습니다.
held-fires = { $count }연쇄 발화
held-leaves = { $count }연쇄 남음
held-buries = { $links }연쇄가 묻힘
held-fires-part = { $links }연쇄 중 { $fires }연쇄만
held-wastes = { $links }연쇄가 무너짐

## The queue

queue-title = 배패
queue-none = 배패가 없으면 필드의 연쇄만 재생합니다.
queue-steps = 하나씩 편집
queue-remove = { $number }번째 삭제
queue-delay = { $number }번째를 뒤로
queue-advance = { $number }번째를 앞으로
queue-add-pair = 뿌요 쌍 추가
queue-add-garbage = 방해뿌요 추가
queue-axis = { $number }번째, 축 뿌요
queue-child = { $number }번째, 회전 뿌요
queue-hard = 딱딱뿌요
queue-garbage-column = { $number }번째, { $x }열의 방해뿌요
queue-hint = YG RR, 찾으려면 YG R?
queue-text = 배패 문자열
queue-invalid = 아직 배패가 아닙니다: { $cause }.
queue-fill = ‘?’에 들어갈 색 찾기
queue-search = 다른 배패 시도
queue-search-tip = 순서를 바꾸거나 뿌요 하나를 바꿔 봅니다
queue-found = 배패 { $queue }: { $standing }
queue-best = { $count }개 중 상위 { $shown }개입니다.
queue-none-found = 시도한 배패로는 모두 되지 않습니다.

## Lines, moves and the engine's counters

solver-lines = 수순
solver-replay = 리플레이
solver-from-lane = 탐색에서
solver-shortcut = 지름길
solver-stored = 저장된 해답
solver-play-tip = 필드에서 수를 두세요. 타임라인에서 되돌아가 이어 두면 변화가 시작됩니다.
playing-your-move = { $number }수째 차례
playing-lost = 여기서는 풀 수 없음
solver-search = 탐색 세부 정보
solver-winnable = 클리어 가능
solver-fatal = 패착
solver-lost = 클리어 불가
solver-engine = 엔진
solver-depth = 깊이
solver-boards = 필드 수
solver-rate = 초당 필드 수
solver-time = 시간
solver-shortest = 최단 증명
solver-yes = 예
solver-no = 아니요
solver-best = 지금까지의 최선
solver-cuts = 규칙별 가지치기 수

## Stepping through a search

tree-last-solved = 마지막 스텝이었습니다. { $count }수에 클리어됩니다.
tree-last-lost = 마지막 스텝이었습니다. 해답이 없습니다.
tree-memory = 여기서 메모리가 부족해졌습니다.
tree-title = 탐색 트리
tree-into = 안으로
tree-over = 건너뛰기
tree-out = 밖으로
tree-to-win = 해답까지
tree-to-cut = 가지치기까지
tree-earlier-passes = 이전 패스 { $count }회, { $boards }
tree-earlier-layers = 이전 { $count }개 층, { $boards }
tree-earlier-moves = 이전 { $count }수, { $boards }
tree-layer = { $number }층
tree-too-far = 이 스텝은 너무 오래되어 돌아갈 수 없습니다
tree-wins = 클리어
tree-open = 탐색 중: 지금까지 { $boards }
tree-no-win = { $boards }, 해답 없음
tree-some-wins = { $boards }, 해답 { $count }개

## All solutions

solutions-title = 모든 해답
solutions-more = 해답 { $count }개 더 보기
solutions-count = 해답 { $count }개
solutions-fork = { $first }부터 해답 { $count }개
solutions-fold = 클릭하여 접기
solutions-unfold = 클릭하여 펼치기
solutions-play = 클릭하여 재생
solutions-no-move = 수 없음
solutions-moves = { $first }~{ $last }수째
solutions-moves-of = 전체 { $count }수 중 { $first }~{ $last }수째
solutions-order = 해답 { $family }, 순서 { $order }
solutions-name = 해답 { $family }

## Fixes and overlays

design-overlays = 필드에 표시
design-roles =
    { GAME() ->
        [puyo] 키뿌요
       *[other] 핵심 블록
    }
design-effects = 칠한다면
design-moves = 각 수의 결과
design-moves-key = 시작과 현재 프레임의 각 수에서, 숫자는 그 수를 포함해 클리어까지 걸리는 수이고 ×는 클리어 불가입니다.
design-roles-key = 실선: 필수. 점선: 지름길이나 다른 해답을 막습니다. 흐린 색: 미끼입니다.
design-effects-solutions = 그 칸이 { $piece }일 때의 해답 수입니다. S는 지름길, ×는 해답 없음입니다.
design-effects-chain = 그 칸이 { $piece }일 때의 연쇄 수입니다.
design-difficulty = 난이도
design-estimate = 추정치
design-mistakes = 시도가 틀어지는 수
    .model = 모델
    .testers = 테스터
design-done = 이미 달성했습니다. 바꿀 것이 없습니다.
design-fixes = 수정안
design-rivals = 똑같이 유력:
design-improve = 개선
design-aim = 수정 목표
design-choose-aim = 목표 선택
design-no-repair = 한두 칸을 바꿔서는 되지 않습니다.
design-apply-and-store = 적용하고 새 수순 저장

## Testers' attempts

attempts-title = 테스터의 시도
attempts-summary = { $testers }명 중 { $winners }명이 클리어했고, 재시작은 { $restarts }번입니다.
attempts-changed = 플레이된 뒤에 문제가 바뀌었습니다.
attempts-row = 시도 { $number }: { $outcome }
attempts-left = 한 수도 두지 않고 나감
attempts-wrong = { $length }수 중 { $number }수째에 실수
attempts-unplayable = { $number }수째는 이제 둘 수 없음
attempts-unsolvable = { $count }수, 해답 없음
attempts-won = { $count }수에 클리어
attempts-winnable = { $count }수, 아직 클리어 가능
attempts-undecided = { $count }수, 미정

## The Level page

form-title = 제목
form-about = 만든 이와 메모
form-author = 작성자
form-notes = 메모
form-data = ID, 태그, 속성
form-id = ID
form-same-id = { $number }번 문제와 ID가 같습니다.
form-size = 크기
form-width = 너비
form-height = 높이
form-edges = 가장자리
form-limit = 수 제한
form-any = 제한 없음
form-exactly = 정확히
form-at-most = 최대
form-move-count = 수 제한
form-idle-tip = 같은 { -piece }끼리 바꾸면 아무것도 변하지 않지만 한 수를 씁니다
form-idle = 헛수 교환 허용
form-spawn = 보충
    .weight = { $colour }, 가중치 { $weight }
    .tip = 무작위 { -piece }의 색입니다. 누르면 더 자주 나오고, 마지막에는 빠집니다
form-seed = 시드
    .note = 표시 중인 플레이용
form-dispenser = 공급
    .add = 공급 추가
    .when = 공급 조건
    .every = 수마다
    .keep = 필드에 유지할 수
    .count = 공급 수치
simulation-waiting = 봇이 플레이 중…
simulation-bot =
    { $rate ->
        [none] { $tip }
       *[other] { $tip }. 승률 { $rate }%
    }
simulation-curve = 수 제한별 승률
    .tip = 누르면 수 제한이 정해집니다
simulation-point = { $moves }수: { $percent }%
line-typical-win = 전형적인 승리
line-typical-loss = 전형적인 패배
simulation-heat-map = 마지막까지 남는 목표 표시
    .tip = 각 칸의 목표가 평균 몇 수 동안 남는지 보여 줍니다
simulation-tune = 목표 승률에 맞추기
    .rate = 목표 승률
    .find = 변경 찾기
form-no-solution = 아직 없습니다.
form-keep = 표시된 수순 저장
form-remove = 삭제
form-remove-solution = 해답 삭제
chain-could-improve = 더 나아질 수 있는 점
playing-moves = 수순
design-keep-ending = 마지막 { $count }수를 새 문제로 만들기
design-nearer = 작은 변경으로는 유일해가 되지 않습니다. 다음 변경은 해답을 줄입니다:
design-none-in-time = 탐색이 멈출 때까지 수정안을 찾지 못했습니다.
design-scale = 클수록 어렵습니다. 같은 게임의 문제끼리만 비교하세요.
