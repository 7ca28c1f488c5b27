### How a level stands, how a run ends, what is wrong and what would mend it.

# Only this file uses these two.
some = { $colour } { $count }개
match-takes = 터지려면 { $needed }개가 필요합니다

## Verdicts, for lists.

standing-free-play = 자유 플레이
standing-replay = { $moves }수 리플레이
standing-unique = 유일해
standing-several = 해답 { $count }개
standing-shortcut = { $moves }수 지름길
standing-unsolvable = 해답 없음
standing-solvable = 해답 있음
standing-unknown = 알 수 없음
standing-goal-met = { $standing }, 클리어
standing-with-chain = { $links }연쇄, { $standing }
standing-in-moves = { $moves }수, { $standing }
standing-rated = { $standing }, 난이도 { $score } ({ $change })
verdict-empty = 비어 있음
verdict-would-fire = 발화하면 { $links }연쇄
verdict-too-short = { $asked }연쇄 중 { $links }연쇄
verdict-goal-missed = { $links }연쇄, 조건 미달
verdict-solved = { $moves }수에 풀 수 있음
verdict-solved-ways =
    { $ways ->
        [1] 유일해, { $moves }수
       *[other] 해답 { $ways }가지, 최단 { $moves }수
    }
verdict-solved-many = 해답 다수, 최단 { $moves }수
verdict-solved-within = { $moves }수 이내에 풀 수 있음
verdict-undecided = 미확정
verdict-solution-broken = 저장된 해답이 틀림

## The count of solutions. $shortest is yes if only the shortest were counted.

solution-kind =
    { $shortest ->
        [yes] 최단 해답
       *[no] 해답
    }
standing-list-runs = 이 필드는 저절로 { $links }연쇄가 터집니다.
standing-list-replay = 클리어 조건이 없으므로 어떤 수순이든 됩니다.
standing-list-unique =
    { $shortest ->
        [yes] 유일해입니다. 클리어하는 최단 수순은 하나뿐입니다.
       *[no] 유일해입니다. 클리어하는 수순은 하나뿐입니다.
    }
standing-list-shortcut = { $moves }수에 클리어하는 지름길이 있습니다.
standing-list-one-family = { solution-kind }은 { $count }개이며, 서로 무관한 수의 순서만 다릅니다.
standing-list-families = { solution-kind }은 { $count }개이며, 서로 무관한 수의 순서를 빼면 { $families }개입니다.
standing-list-several = { solution-kind }은 { $count }개입니다.
standing-list-unsolvable = 클리어하는 수순이 없습니다.
standing-list-solvable = 해답이 있습니다. { $count }개까지 세고 멈췄습니다.
standing-list-unknown = 해답을 찾기 전에 탐색이 멈췄습니다.

## The parts of a difficulty.

measure-length = 길이
measure-effort = 수고
    .value = 약 { $moves }수 시도
measure-pieces = { -piece }
    .value = { $pieces }개
measure-overlap = 수의 겹침
    .value = 같은 열에 { $times }번
measure-delay = 실수가 드러나기까지
    .value = { $delay }수 뒤
walk-key-move = 핵심 수: { $number }수째({ $played }). 여기까지 온 모델 플레이어의 { $percent }%가 틀립니다.
walk-trap = 가장 큰 함정: { $number }수째({ $played }). { $percent }% 확률로 선택되고, 그 뒤 { $alive }수 동안 풀릴 것처럼 보입니다.

## Causes. $at is a cause-moment, and $culprit a cause-culprit.

cause-with-fix = { $reason } { $fix }.
cause-moment =
    { $moves ->
        [0] { $link }연쇄째
       *[other] { $moves }수째의 { $link }연쇄째
    }
symptom-pops =
    { $early ->
        [yes] { GAME() ->
            [puyo] { $count ->
                [1] { symptom-drawn-in }
                [2] { symptom-drawn-in }
                [3] { symptom-drawn-in }
               *[other] { some }가 { $at }에 폭발합니다.
            }
           *[other] { some }가 { $at }에 너무 일찍 터집니다.
        }
       *[no] 남아야 할 { some }가 { $at }에 터집니다.
    }
# Fewer than four puyos cannot go off by themselves.
symptom-drawn-in = { some }가 { $at }에 휘말려 일찍 터집니다.
symptom-burns = { $at }에 { some }도 휘말려 터집니다.
symptom-short = { $at }에는 { $needed }개가 필요하지만 { some }뿐입니다.
symptom-apart = { JOSA($colour, "이", "가") } 이어지지 않아 { $at }가 일어나지 않습니다.
symptom-left-behind = { $at }에 { some }가 터지지 않고 남습니다.
symptom-other-trigger = 발화점이 다릅니다. 전체 연쇄는 { $colour }에서 시작합니다.
symptom-two-puyos = 발화에 2개가 필요하지만 1개로도 가능합니다.
mistake-colour = { $cell }의 { JOSA($piece, "은", "는") } { JOSA($meant, "이어야", "여야") } 합니다.
mistake-swapped = { $cell }의 { JOSA($piece, "과", "와") } { $other_cell }의 { JOSA($other, "이", "가") } 서로 바뀌었습니다.
mistake-column = { $from }의 { JOSA($piece, "은", "는") } 옆 열의 { $to }에 있어야 합니다.
mistake-missing = { $cell }에 { $piece } 하나가 모자랍니다.
mistake-extra = { $cell }의 { JOSA($piece, "은", "는") } 필요 없습니다.
mistake-refill = { $column }열 보충의 { $number }번째 { JOSA(-piece, "은", "는") } { JOSA($meant, "이어야", "여야") } 합니다.
mistake-pair = { $number }번째 쌍은 { JOSA($axis, "과", "와") } { JOSA($child, "이어야", "여야") } 합니다.
cause-hidden-row = { some }가 모였지만 { $hidden }개는 숨은 단에 있어 터지지 않습니다.
cause-too-long = 클리어 조건은 정확히 { $asked }연쇄인데 { $links }연쇄까지 이어집니다.
cause-too-few =
    { $queued ->
        [yes] { JOSA($colour, "은", "는") } 배패를 포함해도 { $count }개뿐이라 지울 수 없습니다. { match-takes }.
       *[no] { JOSA($colour, "은", "는") } { $count }개뿐이라 지울 수 없습니다. { match-takes }.
    }
cause-too-few-since =
    { $queued ->
        [yes] { $at } 뒤에는 { JOSA($colour, "이", "가") } 배패를 포함해도 { $count }개만 남습니다. { match-takes }.
       *[no] { $at } 뒤에는 { JOSA($colour, "이", "가") } { $count }개만 남습니다. { match-takes }.
    }
cause-queue-lacks = 배패에 { JOSA($colour, "이", "가") } 없어서 { some }는 지울 수 없습니다. { match-takes }.
cause-walled-in = { some }가 벽에 막혀 나머지와 떨어져 있습니다. { match-takes }.
cause-needs-moves =
    { $fewest ->
        [yes] 클리어에는 { $moves }수가 걸리지만 수 제한은 { $most }수입니다.
       *[no] { $moves }수에 클리어하는 수순은 있지만 수 제한은 { $most }수입니다.
    }
cause-needs-between = 클리어에는 { $least }수에서 { $most }수가 걸리지만 수 제한은 { $allowed }수입니다.
cause-too-soon = 수 제한은 ‘{ $limit }’인데 { $moves }수 만에 클리어 조건을 채웁니다.
cause-alike =
    { $colour ->
        [none] 같은 색 { $count }개
       *[other] { some }
    }
cause-never-together =
    { $moves ->
        [none] 어떻게 두어도 { cause-alike }를 이을 수 없습니다.
       *[other] { $moves }수로는 { cause-alike }를 이을 수 없습니다.
    }
cause-never-in-line =
    { $moves ->
        [none] 어떻게 두어도 { cause-alike }를 일렬로 놓을 수 없습니다.
       *[other] { $moves }수로는 { cause-alike }를 일렬로 놓을 수 없습니다.
    }
cause-no-line =
    { $moves ->
        [none] 수순이 없습니다
       *[other] { $moves }수 이내의 수순이 없습니다
    }
cause-never-cleared = { JOSA(-piece, "을", "를") } 모두 지우는 { cause-no-line }.
    .colour = { JOSA($colour, "을", "를") } 모두 지우는 { cause-no-line }.
    .garbage = 방해뿌요를 모두 지우는 { cause-no-line }.
cause-blocked = { $obstacle }.
cause-no-room = 필드가 더 높다면 클리어할 수 있지만, 여기서는 { $obstacle }.
cause-death-cell =
    { $moves ->
        [0] 첫 수를 두기 전에 질식점이 막힙니다
       *[other] { $moves }수째 뒤에 질식점이 막혀 게임 오버가 됩니다
    }
cause-unreachable = 가득 찬 열에 막혀 { $number }번째 쌍을 놓을 수 없습니다
cause-above-rows = 보이는 단보다 위의 { JOSA(-piece, "이", "가") } 필요합니다
cause-unsolvable = 클리어하는 수순이 없으며, 단순한 원인은 찾지 못했습니다.
cause-goal-missed = 이 진행은 클리어 조건을 채우지 못하며, 단순한 원인은 찾지 못했습니다.
cause-undecided = 탐색이 멈춰서 클리어할 수 있는지 알 수 없습니다.

## How a run ends.

run-replay = { $moves }수, 최대 { $links }연쇄
run-solved = { $moves }수에 클리어
run-shortcut = { $moves }수 지름길
run-lost = { $moves }수에 게임 오버
run-pieces-left = { $count }개 남음
run-unsolved = { $moves }수, 클리어 못 함
run-no-chain = 맞춰진 것이 없어서 연쇄가 시작되지 않습니다.
run-empties = { $link }연쇄째에 전소됩니다.
run-no-match = { $link }연쇄째 뒤에는 아무것도 터지지 않습니다.
run-no-goal = 수순은 여기서 끝납니다. 클리어 조건은 없습니다.
run-goal-met = 클리어 조건을 채웠습니다.
run-too-soon = 클리어가 너무 이릅니다. 수 제한은 ‘{ $limit }’입니다.
run-dead = 뿌요 쌍이 나오는 열이 가득 차서 게임 오버입니다.
run-out-of-moves = 남은 수가 없어 ‘{ $goal }’를 달성할 수 없습니다.
run-unfinished = 수순은 여기서 끝나지만 ‘{ $goal }’는 아직 달성하지 못했습니다.
run-parts = { $at }: { $cells }칸에서 진행이 갈립니다.
run-same-way = 진행은 같고 { $cells }칸만 다릅니다.

## What nearly matches: one sentence for the group, and one for its gap.

near-alone = { some }가 홀로 있습니다. { $needed }개가 필요합니다.
near-touch = { some }가 이어져 있습니다. { $needed }개가 필요합니다.
near-in-line = { some }가 일렬로 있습니다. { $needed }개가 필요합니다.
near-apart-group = { some }가 떨어져 있습니다. { $needed }개가 이어져야 합니다.
near-apart-line = { some }가 떨어져 있습니다. { $needed }개가 일렬이어야 합니다.
near-place =
    { $split ->
        [yes] 사이
       *[no] 옆
    }
near-gap-empty = { near-place }의 칸 { JOSA($cell, "은", "는") } 비어 있습니다.
near-gap-painted = { near-place }의 { JOSA($piece, "은", "는") } 처음에 { $cell }에 있었습니다.
near-gap-queued = { near-place }의 { JOSA($piece, "은", "는") } 배패 { $step }번째로 왔습니다.
near-gap-refilled = { near-place }의 { JOSA($piece, "은", "는") } 보충으로 왔습니다.
near-solved = 클리어
near-paint = { JOSA($colour, "으로", "로") } 칠하기: { $outcome }
near-add = { $cell }에 { $colour } 놓기: { $outcome }

## What happens to one piece.

history-painted = { $cell }에 칠한 { $piece }
history-dropped = 배패 { $step }번째로 { $cell }에 떨어진 { $piece }
history-refilled = 보충으로 { $cell }에 떨어진 { $piece }
history-left = { $at }: 왼쪽 { JOSA($cell, "으로", "로") } 이동
history-right = { $at }: 오른쪽 { JOSA($cell, "으로", "로") } 이동
history-falls = { $at }: { $rows }단 낙하
history-softens = { $at }: 방해뿌요로 바뀜
history-matches = { $at }: { some } 중 하나로 터짐
history-cleared-by = { $at }: { some }와 함께 지워짐
history-survives = 끝까지 지워지지 않음

## Faults.

goal-but = 클리어 조건은 ‘{ $goal }’이지만
problem-limit = { $error }.
problem-floating = { -piece } { $count }개가 떠 있습니다.
problem-matches-at-start = 첫 수를 두기 전에 { -piece } { $count }개가 터집니다.
problem-too-few =
    { $queued ->
        [yes] { JOSA($colour, "은", "는") } 배패를 포함해도 { $count }개뿐입니다. { match-takes }.
       *[no] { JOSA($colour, "은", "는") } { $count }개뿐입니다. { match-takes }.
    }
problem-too-few-left =
    { $queued ->
        [yes] { JOSA($colour, "은", "는") } 배패를 포함해도 { $count }개만 남습니다. { match-takes }.
       *[no] { JOSA($colour, "은", "는") } { $count }개만 남습니다. { match-takes }.
    }
problem-nothing-to-clear = { goal-but } 지울 대상이 없습니다.
problem-goal-of-zero = { goal-but } 0은 조건이 되지 않습니다.
problem-group-too-small = { goal-but } { match-takes }.
problem-goal-too-high = { goal-but } 이 문제의 { JOSA(-piece, "으로", "로") }는 최대 { $most }입니다.
problem-won-at-start = 첫 수를 두기 전에 클리어 조건을 채웁니다.
problem-lost-at-start = 첫 수를 두기 전에 게임 오버가 됩니다.
problem-no-move-allowed = { goal-but } 한 수도 둘 수 없습니다.
problem-chain-misses-goal = { goal-but } 달성하지 못한 채 { $links }연쇄에서 멈춥니다.
problem-queue-too-short = 수 제한은 ‘{ $limit }’인데 배패는 { $pairs }쌍입니다.
problem-solution-unplayable = 저장된 해답의 { $error }.
problem-solution-too-short = 저장된 해답은 { $moves }수에 클리어하지만 수 제한은 ‘{ $limit }’입니다.
problem-solution-loses = 저장된 해답으로는 게임 오버가 됩니다.
problem-solution-misses-goal = 저장된 해답은 ‘{ $goal }’를 달성하지 못합니다.
problem-queue-ignored = 이 게임에는 떨어뜨릴 쌍이 없어서 배패는 무시됩니다.
problem-timing = 실제 Panel Attack에서는 먼저 착지한 패널부터 터지므로, 저장된 해답의 { $number }수째는 결과가 달라질 수 있습니다.
problem-limit-ignored = 이 필드는 저절로 연쇄하므로 수 제한은 무시됩니다.
problem-never-fills = { $cell } 등 { $count }칸에는 새 { JOSA(-piece, "이", "가") } 닿지 않습니다.
problem-out-of-reach = 클리어 조건은 ‘{ $goal }’이지만 { $cell } 등 { $count }칸에는 아무것도 닿지 않습니다.
problem-keeps-coming = 클리어 조건은 ‘{ $goal }’이지만 그 { JOSA(-piece, "은", "는") } 끝없이 보충됩니다.
problem-unpaired-portals = 포털 입구가 { $entrances }개, 출구가 { $exits }개입니다. 짝이 없는 것은 작동하지 않습니다.
history-hit = { $at }: 부서지거나 수집됨
verdict-simulated = 봇 승률 { $percent }% ± { $margin }
bot-random = 무작위
    .tip = 둘 수 있는 수 중에서 같은 확률로 고릅니다
bot-greedy = 탐욕
    .tip = 첫 매치가 조건에 가장 도움이 되는 수를 고릅니다
bot-lookahead = 앞보기
    .tip = 좋아 보이는 수를 가상의 보충으로 시험하고 한 수 더 내다봅니다
simulate-win-rate = 승률 { $percent }% ± { $margin }, 평균 { $attempts }회
simulate-no-win = { $games }판 중 승리 없음
simulate-near-wins = { $extra }수가 더 있으면 승률이 { $percent }%p 오릅니다.
simulate-shuffled = { $percent }%에서 섞기가 일어났습니다.
simulate-stuck = { $percent }%는 둘 수가 없어 도중에 끝났습니다.
simulate-who = { $bot } 봇이 최대 { $moves }수로 { $games }판을 플레이했습니다. 봇은 사람이 아닙니다. 승률은 문제끼리 비교하는 데 쓰고, 사람의 성적을 예측하는 데에는 쓰지 마세요.
simulate-no-tweak = 시험한 변경 중 더 가까워지는 것은 없습니다.
tweak-moves = { $moves }수까지 허용
tweak-add-colour = 무작위 색에 { $colour } 추가
tweak-drop-colour = 무작위 색에서 { $colour } 제외
tweak-layer =
    { $hits ->
        [0] { $cell }의 { $layer } 없애기
       *[other] { $cell }의 { $layer } { $hits }겹으로
    }
tweak-piece = { $cell }: { $piece }
problem-pops-early = { some }가 한 연쇄 일찍, { $link }연쇄째에 폭발합니다. 한 연쇄 늦게 터지면 { $links }연쇄가 됩니다.
problem-pop-together = { $link }연쇄째에 { $groups }곳이 동시에 터져 한 연쇄로 칩니다.

## Repairs. $edits is some repair-edits, with repair-and between them.

repair-edit-paint = { JOSA($cell, "을", "를") } { JOSA($paint, "으로", "로") } 칠하기
repair-edit-add = { $cell }에 { $paint } 놓기
repair-edit-remove = { $cell }의 { $piece } 없애기
repair-edit-leave = { $cell } 비워 두기
repair-edit-refill = { $paint ->
    [none] { $column }열의 보충을 { $number }번째 앞에서 끝내기
   *[other] { $column }열 보충의 { $number }번째를 { JOSA($paint, "으로", "로") } 바꾸기
}
repair-and = { ", " }
repair-edits = { $edits }
repair-insert = { $cell }에 { $piece } 끼워 넣기
repair-swap = { JOSA($cell, "과", "와") } { $other } 맞바꾸기
repair-move = { JOSA($piece, "을", "를") } { $from }에서 { JOSA($to, "으로", "로") } 옮기기
repair-allow = 수 제한을 { $moves }수로 늘리기
repair-raise-limit = 수 제한 변경: { $limit }
repair-add-pair = 맨 앞에 { $axis }·{ $child } 쌍 추가
repair-ask = ‘{ $limit }’ 조건으로 바꾸기
repair-pair = { $number }번째 쌍을 { JOSA($axis, "과", "와") } { JOSA($child, "으로", "로") } 바꾸기
repair-breaks-solution = 저장된 해답이 성립하지 않게 됩니다
repair-solution-still-fails = 저장된 해답은 여전히 성립하지 않습니다
repair-summary =
    { $warning ->
        [none] { $change }: { $outcome }
       *[other] { $change }: { $outcome }({ $warning })
    }
repair-new-link = 앞에 한 연쇄 더하기: { $links }연쇄
aim-solvable = 풀 수 있게 만들기
aim-unique = 유일해로 만들기
aim-no-shortcut = 지름길 없애기
aim-longer-chain = 연쇄 늘리기
aim-harder = 더 어렵게 만들기
aim-easier = 더 쉽게 만들기
aim-longer = 수 늘리기

## Requests that cannot be met. Each is a clause, with no full stop.

request-no-moves = 이 필드는 저절로 연쇄하므로 수가 아니라 연쇄 수를 지정해 주세요
request-range =
    { $what ->
        [levels] 문제 수는 { $least }~{ $most } 사이여야 합니다({ JOSA($asked, "은", "는") } 범위 밖입니다)
        [colours] 색 수는 { $least }~{ $most } 사이여야 합니다({ JOSA($asked, "은", "는") } 범위 밖입니다)
        [moves] 수순의 길이는 { $least }~{ $most } 사이여야 합니다({ JOSA($asked, "은", "는") } 범위 밖입니다)
       *[links] 연쇄 수는 { $least }~{ $most } 사이여야 합니다({ JOSA($asked, "은", "는") } 범위 밖입니다)
    }
request-no-room = { $links }연쇄에는 { $cells }칸이 필요하지만 필드는 { $room }칸입니다
request-nothing-to-extend = 해답이 있는 문제만 늘릴 수 있습니다
request-nothing-to-vary = { JOSA(-piece, "과", "와") } 해답이 있는 문제만 변형할 수 있습니다
request-chance = 무작위 요소가 있는 문제는 생성할 수 없습니다. 직접 칠한 뒤 봇으로 조정해 주세요
caveat-refill-dropped = 이런 문제는 끝에서부터 거꾸로 만들기 때문에 보충을 유지할 수 없습니다.
caveat-refill-extended = 수와 클리어 조건에 { JOSA(-piece, "이", "가") } 모자라 보충을 열마다 { $rows }개 늘립니다.
caveat-layer-added = 클리어 조건에 필요한 것이 없어 새로 놓습니다: { $layer }.
caveat-unproven = 모든 문제는 { $moves }수 안에 풀리지만, 더 짧은 수순이 있을 수 있습니다.
loosen = 더 찾으려면 다음을 시도해 보세요: { $options }.
loosen-separator = { ", " }
loosen-unique = 여러 해답 허용
loosen-keep = 유지할 칸 줄이기
loosen-goals = 클리어 조건의 수치를 수에 맞추기
loosen-links = 연쇄 줄이기
loosen-other-moves = 클리어 조건에 맞는 수로 바꾸기
loosen-fewer-moves = 수 줄이기
loosen-colours = 색 늘리기
loosen-size = 필드 넓히기
request-no-queue = 이 게임에는 배패가 없습니다
request-no-goal = 이 문제에는 배패로 달성할 클리어 조건이 없습니다
request-wildcards = 와일드카드 조합이 { $limit }가지를 넘습니다. 몇 개는 색을 정해 주세요
cause-tile-stays = { $cell } 타일 위에서 { JOSA(-piece, "을", "를") } 지우는 { cause-no-line }.
cause-goal-never-met = 다른 목표가 없어도 ‘{ $goal }’ 목표를 이루는 { cause-no-line }.
cause-goals-clash = 목표를 하나씩은 이룰 수 있지만, 모두 동시에 이루는 수순은 없습니다.
