### Why the search cuts a board. Each is a clause, with no full stop.

prune-already-searched = 같은 필드를 이미 탐색함
prune-already-counted = 같은 필드의 해답을 이미 셈
prune-reordered = 같은 교환이 다른 순서에서 실패함
prune-too-few = 터뜨리기에 모자란 색이 있음
prune-out-of-reach = 남은 { JOSA(-piece, "으로", "로") }는 클리어할 수 없음
prune-never-meet = { JOSA(-piece, "이", "가") } 서로 만날 수 없음
prune-colour-too-far = 너무 멀리 떨어진 색이 있음
prune-colours-too-far = 모든 색을 합치면 수가 모자람
prune-wasted-move = 클리어에 필요한 수를 이 수가 낭비함
prune-no-moves-left = 남은 수가 없음
prune-too-early = 클리어가 너무 이름
prune-dead = 질식점이 막힘

## One board's cut.

cut-left = 남은 것은 { $left }수
cut-too-few =
    { $to_come ->
        [0] 터지려면 { $least }개가 필요한데 { JOSA($colour, "은", "는") } { $on_board }개뿐
       *[other] 터지려면 { $least }개가 필요한데 { JOSA($colour, "은", "는") } { $on_board }개와 배패의 { $to_come }개뿐
    }
cut-garbage-stays = 방해뿌요가 남았는데 그 옆에서 터질 색이 없음
cut-apart = { $colour } { JOSA(-piece, "이", "가") } 모두 만날 수는 없음
cut-short = 조건은 { $asked }인데 이 { JOSA(-piece, "으로", "로") }는 최대 { $most }
cut-past = 조건은 정확히 { $asked }인데 이미 { $so_far }
cut-far = { $colour }에 적어도 { $needs }수가 더 필요한데 { cut-left }
cut-need = { $colour } { $moves }
cut-far-shared = 색마다 필요한 이동({ $each })이 남은 { $left }수에 비해 너무 많음
cut-far-together = 적어도 { $total }수가 더 필요한데({ $each }) { cut-left }
cut-wasted-swap = 남은 수가 모두 필요해서 이 수를 둘 여유가 없음
cut-wasted-pair = 마지막 쌍으로 무언가 터뜨려야 하는데 여기서는 안 됨
cut-pieces-remain = 수를 다 썼는데 { -piece } { $pieces }개가 남음
cut-ends-with = 수를 다 썼고 결과는 { $amount }
cut-queue-too-short = 배패가 문제의 수보다 적음
cut-early = 클리어가 { $moves }수 이름

## How near a line comes to the goal.

amount-left = { $count }개 남음
amount-removed = { $count }개 제거
amount-layer-removed =
    { $layer ->
        [ice] 얼음 { $count }개 제거
        [pins] 핀 { $count }개 제거
       *[tiles] 타일 { $count }개 제거
    }
amount-points = { $count }점
amount-colours = { $count }색
amount-at-once = { $count }개 동시 제거
amount-groups = { $count }곳 동시 제거
amount-in-group = { $count }개 연결
