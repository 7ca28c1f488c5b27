### What commands print with --lang. Help, JSON and `judge` are always English.

cli-level =
    { $title ->
        [none] { $number }번 문제
       *[other] { $number }번 문제 "{ $title }"
    }
cli-of = { $name }: { $text }
cli-verdict =
    { $verdict ->
        [solved] 해답 있음
        [unsolvable] 해답 없음
       *[unknown] 알 수 없음
    }
cli-stdin = 표준 입력
cli-no-such-level = { $name }: 모두 { $count }문제이므로 { $number }번 문제는 없습니다
cli-no-output = 출력할 수 없습니다: { $error }
cli-not-written = { $path }에 쓸 수 없습니다: { $error }
cli-no-window = 이 빌드에는 창이 없습니다. --no-default-features 없이 설치하거나 `rensa --help`에서 명령을 확인해 주세요
cli-nothing-to-play = 플레이할 문제가 없습니다. 조작과 클리어 조건이 있는 문제가 필요합니다
cli-no-solution = { $name }: 판정이 ‘{ cli-verdict }’이므로 해답을 저장하지 않습니다

## The line of progress.

cli-progress-search =
    { $best ->
        [none] { $level }번 문제: 깊이 { $depth }, 필드 { $boards }개
       *[other] { $level }번 문제: 깊이 { $depth }, 필드 { $boards }개, 최선은 { $best }
    }
cli-progress-won = { $level }번 문제: { $moves }수에 클리어, 최단은 { $least }수 이상, 필드 { $boards }개
cli-progress-best =
    { $best ->
        [none] { $level }번 문제: 최선을 찾는 중
       *[other] { $level }번 문제: 지금까지 { $best }
    }
cli-progress-count = { $level }번 문제: 해답을 세는 중
cli-progress-first-moves = { $level }번 문제: 첫 수
cli-progress-pieces = { $level }번 문제: 블록
cli-progress-level = { $level }번 문제
cli-progress-levels = 문제
cli-progress-drawing = 그리는 중 { $number }/{ $total }

## solve.

cli-solve-replay = { cli-verdict }(클리어 조건 없음: { $moves }수 리플레이)
cli-solve-unknown = 알 수 없음(한도에 먼저 닿았습니다. --time-limit, --prove, --memory 참고)
cli-not-proven-shortest = 최단인지는 증명되지 않았습니다. 최단은 { $least }수에서 { $most }수 사이입니다(--prove로 계속 탐색)
cli-solve-solved =
    { $fewest ->
        [yes] { $moves }수에 클리어(최단)
       *[no] { $moves }수에 클리어
    }
cli-solve-figures =
    { $score ->
        [none] { $result }, { $chain }연쇄
       *[other] { $result }, { $chain }연쇄, { $score }점
    }
cli-solve-best =
    { $proven ->
        [yes] 최선: { $amount }(증명됨)
       *[no] 현재까지의 최선: { $amount }(증명 안 됨)
    }
cli-solve-count =
    { $complete ->
        [yes] 해답 { $count }개
       *[no] 해답 { $count }개 이상
    }
cli-more = 외 { $count }개. --list 참고
cli-more-limited = 외 { $count }개. --list, --memory, --time-limit 참고

## trace.

cli-trace-closest = 판정은 ‘{ cli-verdict }’입니다. 가장 근접한 수순을 보여 줍니다.
cli-trace-frame = 프레임 { $number }
cli-trace-mend = { $miss } { $mend }(시작 칸 { $cell }).
cli-trace-rival = 똑같이 유력: { $fix }.
cli-trace-puyo = { $cell }의 { $colour }
cli-trace-trigger = 발화점: { $puyos }.
cli-trace-no-trigger = 발화점을 더하지 않았습니다. 1~2개로 발화하는 미발화 연쇄가 아닙니다.
cli-trace-unlit = 연쇄가 발화되지 않았습니다. --fire를 쓰면 가장 좋은 발화점으로 재생합니다.
cli-trace-start = 시작
cli-trace-move = { $number }수째, { $played }
cli-trace-garbage = 방해뿌요 낙하
cli-trace-pieces = { $piece } { $count }개
cli-trace-link =
    { $points ->
        [none] { $link }연쇄째에 { $cleared } 제거
       *[other] { $link }연쇄째에 { $cleared } 제거({ $points }점)
    }
cli-trace-no-fall = 낙하 없음
cli-trace-fall = { $count }개 낙하
cli-trace-refill = { $count }개 보충
cli-trace-close = 열이 당겨짐
cli-trace-others = 파괴·수집 { $count }개
cli-step = { $number }단계
cli-step-find = 시작, { $moves }수 이내의 클리어 찾기
cli-step-count = 시작, { $moves }수 이내의 클리어 세기
cli-step-list = 시작, { $moves }수 이내의 클리어 나열하기
cli-step-layers = { cli-step-find }(한 층에 필드 { $width }개)
cli-step-open = 계속
cli-step-cut = 가지치기: { $cut }
cli-step-won = 클리어
cli-step-goes-on = 탐색은 더 이어집니다. --steps를 참고하세요.
cli-step-verdict =
    { $line ->
        [none] 판정은 ‘{ cli-verdict }’입니다.
       *[other] 판정은 ‘{ cli-verdict }’입니다: { $line }.
    }

## check.

cli-check-error = 오류: { $text }
cli-check-warning = 경고: { $text }
cli-check-total = { $file }: { $levels }문제 검사, { $failed }문제 불합격
cli-check-unvouched = { cli-check-total }, { $unvouched }문제 미확인(저장된 해답이 없습니다. --solve를 써 보세요)
cli-check-in-doubt = { $total }, { $count }개는 불확실하여 보증하지 않음
cli-check-left-out = { $total }. { $count }개가 제외되어 검사는 실패입니다
cli-check-doubt = 불확실: { $text }
cli-check-game-guessed = 파일에 게임이 지정되어 있지 않아 { $game }(으)로 추측했습니다. --rules로 지정하세요.
cli-check-found-line = 솔버의 수순에서는 { $text }.
cli-check-unproven = 불확실한 점이 있어 증명할 수 없습니다.
cli-check-same-id = { $first }번 문제와 ID("{ $id }")가 같습니다.
cli-check-win-rate = { $bot } 봇의 승률은 { $least }~{ $most }%(1승 이상)여야 합니다: { $rate }.
cli-check-unsolvable = 이 문제는 풀 수 없습니다. 클리어하는 수순이 없습니다.
cli-check-no-move = 지름길이 있습니다. 한 수도 두지 않고 클리어됩니다.
cli-check-shortcut = 의도는 { $intended }수인데 { $moves }수 지름길이 있습니다: { $line }.
cli-check-several =
    { $complete ->
        [yes] 유일해가 아닙니다. 해답이 { $count }개입니다.
       *[no] 유일해가 아닙니다. 해답이 { $count }개 이상입니다.
    }
cli-check-undecided = { $question }는 확정되지 않았습니다. --time-limit, --prove, --memory를 참고하세요.
    .solvable = 클리어할 수 있는지
    .shortcut = 지름길이 있는지
    .unique = 유일해인지

## assess and hints.

cli-assess-shortcut = 지름길: { $line }
cli-assess-difficulty = 난이도: { $score }
cli-assess-twin = 좌우 반전과 색을 빼면 { $first }번 문제와 같습니다.
cli-assess-first-moves = 클리어로 이어지는 첫 수: { $moves }
cli-assess-roles = { -piece }(E 필수, G 다른 해답을 막음, d 미끼, ? 알 수 없음):
cli-assess-partial = 한도에 닿아서 이 결과는 일부입니다.
cli-hints-new-solution = 새 해답: { $line }
cli-hints-so-far = 지금까지: { $hint }
cli-hints-partial = 한도에 먼저 닿아서 더 나은 변경이 빠졌을 수 있습니다.
cli-hints-none = 바꿀 필요가 없거나 작은 변경으로는 부족합니다.
cli-hints-queue = { $queue }: { $standing }, { $chain }연쇄
cli-hints-queue-partial = 한도에 먼저 닿아서 빠진 배패가 있을 수 있습니다.
cli-hints-queue-none = 바꿀 필요가 없거나 시도한 배패로는 목표에 닿지 못합니다.

## convert, generate and render.

cli-bad-extension = 확장자가 .{ $extension }인 형식은 쓸 수 없습니다. --to로 형식을 지정하거나, 그림이라면 `rensa render`를 써 주세요
cli-needs-folder = 문제마다 파일을 만드므로 -o FOLDER를 붙여 주세요
cli-other-maps = { $folder }에는 다른 맵이 { $count }개 더 있어서, 열면 모두 한 문제집이 됩니다
cli-would-lose = { $path }은(는) 문제 파일이므로 그대로 두었습니다: { $loss }. 다른 파일에 쓰거나 --force를 붙이세요
cli-not-ours = 다음 파일은 Rensa가 쓴 것이 아니거나 그 뒤에 바뀌었으므로 아무것도 쓰지 않았습니다: { $files }. 다른 곳으로 옮기거나 --force를 붙이세요
cli-removed = 없어진 문제의 파일을 삭제했습니다: { $files }
cli-outside-sheet = 스프라이트 시트 { $path }은(는) 문제집 폴더 밖에 있어 사용하지 않았습니다. 사용하려면 --outside-sheet를 붙이세요
cli-unfit = { $format } 형식으로 쓸 수 없습니다: { $reason }
cli-losses = { $format } 형식에서는 다음 내용이 빠집니다: { $losses }
    .separator = { ", " }
cli-in-place = { $name } 파일은 입력이므로 그대로 둡니다({ $reason }). 다른 파일에 써 주세요
    .maps = 맵에 Rensa가 읽지 않는 내용이 있을 수 있습니다
    .changed = 내용이 바뀌었습니다
    .unfit = { $format }: { $reason }
    .garbled = 텍스트가 올바른 유니코드가 아니어서 제목이 깨질 수 있습니다
    .comments = 주석이 사라집니다
    .differs = Rensa가 전부를 그대로 다시 쓰지 못합니다
cli-no-picture = --crop과 --size에는 그림이 필요합니다
cli-picture-rules = 그림의 게임을 --rules로 지정해 주세요
cli-no-board = { $error }. --crop으로 범위를 지정해 주세요
cli-doubts = { $name }: { $number }번 문제(위치 { $place }): 불확실한 칸: { $cells }
cli-poor-reading = { $name }: 레벨 { $number }({ $place }): 전체적으로 잘 읽히지 않아 모든 칸이 불확실합니다. 확인하거나 --crop과 --size로 격자를 지정해 주세요
cli-generate-in-place = 입력의 문제를 대신할 수 있는 것은 하나뿐입니다. 다른 파일에 써 주세요
cli-generate-fewer = { $count }문제 중 { $found }문제만 찾았습니다
cli-only-tsu = 배패 순서는 뿌요 통에만 있습니다. --rules tsu를 써 주세요
cli-no-sequence = 그렇게 시작하는 배패가 없습니다
cli-few-sequences = 해당하는 배패는 { $count }개뿐입니다
cli-needs-rules = --rules를 지정해 주세요
cli-one-start = 한 문제에서만 시작할 수 있습니다. --level로 골라 주세요
cli-render-extension = 출력 이름은 .png, .svg, .gif, .html 중 하나로 끝나야 합니다
cli-render-sheet = 모아 보기는 .png나 .svg입니다. .gif는 프레임을 차례로 보여 줍니다
cli-render-frame = --frame에는 문제 하나가 필요합니다. --level로 골라 주세요
cli-render-page = 페이지에는 모든 프레임이 들어가므로 --frame과 --sheet는 쓸 수 없습니다
cli-render-closest = { $name }: { cli-verdict }. 그림에는 가장 근접한 수순을 그립니다
cli-render-stops = { $name }: 저장된 해답의 { $error }. 그림은 거기까지입니다
cli-progress-job = { $job }: { $done }/{ $total }
cli-render-no-letter = { $code } 문자가 있는 글꼴이 없어 네모로 그립니다
