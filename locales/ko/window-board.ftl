
## Frames and moves

frame-start = 처음 배치
frame-move-link = { $moves }수째, { $link }연쇄째
frame-link = { $link }연쇄째
frame-move-after-link = { $moves }수째, { $link }연쇄 후
frame-after-link = { $link }연쇄 후
frame-settled = 낙하 후
frame-after-move = { $moves }수 후
frame-garbage = 방해뿌요
frame-move = { $number }수째
frame-left = ({ $x }, { $y }) 왼쪽으로
frame-right = ({ $x }, { $y }) 오른쪽으로
board-refill = 보충
board-refill-fold = 보충 접기
board-refill-unfold = 보충: { $count }단 모두 보기
frame-up = ({ $x }, { $y }) 위로
frame-down = ({ $x }, { $y }) 아래로
frame-tap = ({ $x }, { $y }) 탭
frame-upright = { $x }열, 세로
frame-upside-down = { $x }열, 뒤집어서
frame-turned-left = { $x }열, 좌회전
frame-turned-right = { $x }열, 우회전
frame-then = { $first }, 이어서 { $next }
frame-more-moves = 외 { $count }수

## The boards of a search

lane-boards = 필드 { $digits }개
lane-pass-find = { $depth }수 이내의 해답 찾기
lane-pass-count = { $depth }수 이내의 해답 세기
lane-pass-list = { $depth }수 이내의 해답 나열
lane-pass-layers = 층별 탐색, 폭 { $width }
lane-open-layer = 미정, 다음 층에서 이어집니다
lane-open = 미정, { $count }수 남음
lane-cut = 가지치기: { $reason }
lane-wins = 이 수순으로 클리어
lane-steps = 단계 { $first }~{ $last }
lane-stopped = { $time } 동안 필드 { $boards }개를 살펴보고 중지했습니다.
lane-ended = { $time } 동안 필드 { $boards }개를 살펴보고 끝났습니다.
lane-ruled-out = { $moves }수 이내에는 해답이 없습니다. { $depth }수를 탐색 중입니다.
lane-ruled-out-share = { $moves }수 이내에는 해답이 없습니다. { $depth }수 탐색은 약 { $percent }%입니다.
lane-step = 스텝 { $number }
lane-tried = { $time } 동안 필드 { $boards }개를 살펴봤습니다.
lane-name = 탐색의 필드
lane-win = { $moves }수에 클리어
lane-after = { $count }수 뒤의 필드
lane-best-after = { $count }수 뒤 { $best }
lane-stop-stepping = 단계 실행 끝내기
lane-stop = 탐색 중지
lane-follow = 실시간 따라가기
lane-back = 해답으로 돌아가기

## Over the boards

heading-paint-here = 색을 골라 여기에 칠하세요
heading-cursor = { $column }열, { $row }단
heading-potential = 숫자는 발화했을 때의 연쇄 순서
heading-by-move = M2는 2수째에 지워집니다
heading-by-link = 숫자는 지워지는 연쇄 순서입니다
heading-wrong = 여기서 어긋납니다
heading-empty = { JOSA(-piece, "이", "가") } 떨어지거나 지워지면 여기에 표시됩니다.
heading-solved-clearing =
    { $goal ->
        [yes] 클리어: 마지막에 지워진 { -piece }
       *[no] 전소: 마지막에 지워진 { -piece }
    }
heading-replay-ends = 리플레이는 여기까지
heading-no-pairs = 배패가 다 떨어졌습니다
heading-solved = 클리어
heading-all-clear = 전소
heading-no-match = 아직 맞춰진 것이 없습니다
heading-chain-stops = 연쇄가 여기서 멈춥니다
heading-early = 클리어했지만 너무 이릅니다
heading-dead = 질식점이 막혔습니다
heading-no-moves = 남은 수가 없습니다
heading-line-stops = 수순은 여기까지
heading-play-drag = { JOSA(-piece, "을", "를") } 좌우로 드래그하세요

## On the boards

board-start = 시작
board-result = 결과
board-cell = { $pane } { $pos }: { $piece }
board-cell-empty = { $pane } { $pos }: 빈칸
board-cell-by-move = { $pane } { $pos }: { $piece }, { $number }수째에 지워짐
board-cell-by-link = { $pane } { $pos }: { $piece }, { $number }연쇄째에 지워짐
board-wins-within = { $moves }수 이내에 클리어
board-wins = { $moves }수에 클리어
board-loses = 클리어 불가
board-caption-start = 처음 배치의 캡션
board-caption-frame = 이 프레임의 캡션
board-queue-lower = 배패 { $number }, 아래 뿌요
board-queue-upper = 배패 { $number }, 위 뿌요
board-queue-garbage = 배패 { $number }, 방해뿌요
board-queue-add = 배패에 뿌요 쌍 추가
board-queue-tip = 클릭하면 칠하고, 우클릭하면 지웁니다

## The timeline

timeline-name = 타임라인
timeline-moves = 수순
timeline-search = 탐색
timeline-more = 타임라인의 다른 작업
timeline-dealt = 배치
timeline-end = 끝
timeline-speed = 속도
timeline-place = { $name } · 프레임 { $number }/{ $count }
timeline-no-break = 멈추지 않음
timeline-break = 재생 멈출 위치
timeline-stop-exporting = { $name } 내보내기 중지

## Over a board with very small cells

heading-too-small = 확대하면 번호가 보입니다
