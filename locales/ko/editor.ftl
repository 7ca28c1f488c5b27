### The editor's own words: undo steps, short names, notices and questions.

## Undo steps.

change-brush = 브러시
change-erase = 지우기
change-line = 직선
change-rectangle = 사각형
change-fill = 채우기
change-insert-piece = { -piece } 끼워 넣기
change-remove-piece = { -piece } 빼기
change-move-selection = 선택 영역 이동
change-mirror-selection = 선택 영역 좌우 반전
change-paste = 붙여넣기
change-repair = 수정
change-take-variation = 변형 채택
change-mirror = 좌우 반전
change-settle = 떨어뜨리기
change-shift-board = 필드 밀기
change-shift-column = 열 밀기
change-add-top-row = 위에 단 추가
change-add-right-column = 오른쪽에 열 추가
change-add-bottom-row = 아래에 단 추가
change-add-left-column = 왼쪽에 열 추가
change-remove-top-row = 맨 위 단 삭제
change-remove-right-column = 맨 오른쪽 열 삭제
change-remove-bottom-row = 맨 아래 단 삭제
change-remove-left-column = 맨 왼쪽 열 삭제
change-resize-board = 필드 크기 변경
change-swap-colours = 색 맞바꾸기
change-rename-level = 문제 이름 변경
change-author = 작성자 변경
change-notes = 메모 변경
change-id = ID 변경
change-tags = 태그 변경
change-properties = 속성 변경
change-keep-variation = 변화 수순 저장
change-variation = 변화 수순 변경
change-remove-variation = 변화 수순 삭제
change-marks = 표시 변경
change-caption = 캡션 변경
change-rules = 규칙 변경
change-goal = 클리어 조건 변경
change-move-limit = 수 제한 변경
change-idle-swaps = 같은 색 교환 설정 변경
change-chance = 무작위 요소 변경
name-bots-game = 봇의 플레이
change-queue = 배패 변경
change-keep-solution = 해답 저장
change-remove-solution = 해답 삭제
change-store-solutions = 해답 일괄 저장
change-add-level = 문제 추가
change-add-levels = 문제 추가
change-paste-levels = 문제 붙여넣기
change-keep-replay = 리플레이 저장
change-make-a-puzzle = 퍼즐 만들기
change-level-from-frame = 프레임으로 문제 만들기
change-duplicate-level = 문제 복제
change-duplicate-levels = 문제 복제
change-delete-level = 문제 삭제
change-delete-levels = 문제 삭제
change-move-level = 문제 이동
change-move-levels = 문제 이동
change-sort-by-difficulty = 난이도순 정렬
change-rename-pack = 문제집 이름 변경
change-pack-author = 문제집 작성자 변경
change-pack-notes = 문제집 메모 변경
change-pack-rules = 문제집 규칙 변경
change-pack-properties = 문제집 속성 변경
change-pieces = { -piece } 모양 변경
change-reload = 다시 불러오기

## Buttons, pages and other short names.

name-ok = 확인
name-cancel = 취소
name-continue = 계속
name-save = 저장
name-save-as-button = 다른 이름으로 저장…
name-discard = 버리기
name-replace = 바꾸기
name-take-theirs = 파일 쪽 사용
name-keep-both = 둘 다 유지
name-keep-mine = 내 편집 유지
name-recover = 복구
name-ask-next-time = 다음에 다시 묻기
name-untitled = 제목 없음
name-examples = { $game } 예제
name-open = 열기
name-save-as = 다른 이름으로 저장
name-open-folder = Tiled 맵 폴더 열기
name-open-attempts = 시도 기록 열기
name-choose-a-sprite-sheet = 스프라이트 시트 선택
name-save-attempts = 시도 기록 저장
name-export = 내보내기
name-being-tried = 시도 중
name-best-so-far = 현재까지 최선
name-solvers-line = 솔버의 수순
name-closest-attempt = 가장 근접한 수순
name-line = 수순
name-solution = 해답
name-tried-line = 시도한 수순
name-attempt = 시도
name-solved-line = 풀어낸 수순
name-break-on-followed = 추적 중인 { -piece }에서 멈춤
name-break-on-colour = { $colour }에서 멈춤
name-break-on-link = { $number }연쇄째에서 멈춤
name-arrow = 화살표
name-ring = 동그라미
name-label = 라벨
name-ghost = 고스트
name-level = 문제
name-findings = 분석
name-start = 시작
name-frame = 프레임
name-system-theme = 시스템 테마
name-light-theme = 밝은 테마
name-dark-theme = 어두운 테마
name-playtest = 플레이 테스트 { $number }

## The table of levels.

column-number = 번호
column-title = 제목
column-verdict = 판정
column-moves = 수
column-solutions = 해답 수
column-difficulty = 난이도
column-tags = 태그
column-faults = 지적 사항
column-won = 클리어
column-time = 시간
column-restarts = 재시작
column-wrong-at = 틀린 수
column-is-unique = 유일해
column-is-several = 해답 여러 개
column-is-shortcut = 지름길 있음
column-is-unsolvable = 해답 없음
column-is-faulty = 지적 있음
column-is-undecided = 미확정
column-is-stuck = 포기

## Notices, which show for a few seconds.

notice-pack-is-full = 문제집에는 { $limit }문제까지만 들어갑니다
notice-parts-dropped = 이 규칙에서는 { JOSA($parts, "을", "를") } 쓸 수 없습니다. 실행 취소로 되돌릴 수 있습니다.
    .queue = 배패
    .solution = 저장된 해답
    .move-limit = 수 제한
notice-mirror =
    { $has_pairs ->
        [yes] 질식점은 그대로이므로 반전한 문제는 결과가 달라질 수 있습니다
       *[no] 규칙이 좌우 대칭이 아니어서 반전한 문제는 진행이 달라질 수 있습니다
    }
notice-not-from-start = 여기서는 시작 필드의 { -piece }만 다시 칠할 수 있습니다
notice-solution-kept = 이 수순을 해답으로 저장했습니다
notice-none-to-store = 선택한 문제에는 모두 올바른 해답이 있습니다
notice-stored = 해답 { $stored }개를 저장했습니다
notice-stored-some = { notice-stored }. { $missing }문제는 해답을 찾지 못했습니다
notice-attempts-none = 이 기록은 이 문제집의 어느 문제와도 맞지 않습니다
notice-attempts = { $levels }문제의 시도를 표에 추가했습니다
notice-attempts-some = { notice-attempts }. 나머지 { $missing }문제는 이 문제집에 없습니다
notice-illegal-move = 그 수는 둘 수 없습니다: { $cause }
notice-no-sequence = 그렇게 시작하는 배패가 없습니다
notice-no-chain = 마지막 수로 연쇄를 발화해야 합니다
notice-replay-kept = 리플레이로 저장했습니다. { $key }를 누르면 이어서 플레이합니다.
notice-already-solved = 이미 클리어했습니다
notice-no-win = 여기서는 클리어할 수 없습니다. 한 수 물러 주세요
notice-undecided = 시간 안에는 여기서 클리어하는 수순을 찾지 못했습니다
notice-imported = { $levels }문제를 가져왔습니다: { $format }
notice-nothing-pasted = 붙여넣지 못했습니다: { $cause }
notice-not-restored = { JOSA($name, "을", "를") } 다시 열지 못했습니다: { $cause }
notice-saved = 저장했습니다: { $name }
notice-reloaded = 다른 프로그램이 바꿔서 다시 불러왔습니다: { $name }
notice-merged = 다른 프로그램이 { $name }을(를) 바꾸었습니다. 그 변경을 내 편집과 합쳤습니다.
notice-file-unreadable = { $name } 파일이 바뀌어 읽을 수 없습니다({ $cause }). 편집 중인 내용은 그대로 열려 있습니다.
    .other-format = 더 이상 문제 파일이 아닙니다
notice-file-deleted = { $name } 파일이 삭제되었거나 옮겨졌습니다. 저장하면 다시 씁니다.
notice-autosave-failed = 복구 파일을 쓰지 못했습니다({ $cause }). 작업을 저장해 주세요.
notice-exported = 내보냈습니다: { $name }
    .removed = { $name }을(를) 내보내고 { $removed }을(를) 삭제했습니다
notice-other-maps = 폴더에 다른 맵이 { $count }개 더 있으며, 열면 모두 하나의 문제집이 됩니다
notice-sheet-left-out = 스프라이트 시트 { $path }은(는) 문제집 폴더 밖에 있어 제외됩니다. 내보내기에서 허용할 수 있습니다.
notice-copied-as = { $format } 형식으로 복사했습니다
notice-copied-puzzle =
    { $with_answer ->
        [yes] { $format } 형식으로 정답을 넣어 복사했습니다
       *[no] { $format } 형식으로 정답을 빼고 복사했습니다
    }
notice-copied-the-picture = 그림을 복사했습니다
notice-picture-failed = 그림을 만들지 못했습니다: { $cause }

## Questions: a title, and what is at stake.

prompt-bullet = • { $item }
prompt-more = …외 { $count }개
prompt-save = { $name }의 변경 내용을 저장할까요?
    .body = 저장하지 않으면 사라집니다.
prompt-changed = 다른 프로그램이 { $name } 파일을 바꿨습니다
    .replace = 지금은 읽을 수 없습니다. 취소하고 파일을 고치면 양쪽의 변경이 병합됩니다. 바꾸면 파일의 변경은 사라집니다.
prompt-clashes =
    여기의 변경과 파일의 변경이 다음에서 충돌합니다:
    { $list }

    그 밖의 변경은 양쪽 모두 유지됩니다.
    .changed = { $level }: 양쪽 모두에서 변경
    .deleted-in-file = { $level }: 여기서는 변경, 파일에서는 삭제
    .deleted-here = { $level }: 여기서는 삭제, 파일에서는 변경
    .pack = 문제집 자체의 항목
    .order = 문제의 순서
prompt-free-play = 자유 플레이를 { $name }에 남길까요?
    .body = 저장하면 리플레이로 문제집에 추가됩니다. 저장하지 않으면 사라집니다.
prompt-playtest = { $name }의 플레이 테스트 시도를 저장할까요?
prompt-not-ours = 아무것도 내보내지 않았습니다
    .body =
        다음 파일은 Rensa가 쓴 것이 아니거나 그 뒤에 바뀌었습니다:
        { $list }

        바꾸면 그 내용은 사라집니다.
prompt-recover = 저장하지 않은 작업을 복구할까요?
    .body =
        다음 변경 내용을 저장하기 전에 Rensa가 종료되었습니다:
        { $list }
    .item = { $name }({ $levels }문제), 보관 위치: { $path }
    .untitled = 제목 없는 문제집
prompt-damaged = 복구 파일이 손상되었습니다
    .body =
        작업을 저장하기 전에 Rensa가 종료되었고, 그 사본을 읽을 수 없습니다: { $cause }.

        일반 텍스트이므로 직접 고칠 수도 있습니다: { $path }
prompt-legend = 이 필드가 맞나요?
    .ambiguous = 이 텍스트는 여러 가지로 읽을 수 있습니다.
    .incomplete = 알 수 없는 기호마다 뜻을 골라 주세요.
prompt-losses = { $format } 형식에는 담지 못하는 내용이 있습니다
    .body =
        다음 내용은 빠집니다:
        { $list }
prompt-attempts = 시도 기록을 저장할까요?
    .body = 저장하면 제작자가 시도한 수순을 볼 수 있습니다.
prompt-replace = { $name } 파일을 바꿀까요?
    .body = 같은 이름의 파일이 있습니다.
prompt-uncertain-text = 텍스트가 올바른 유니코드가 아니어서 깨진 글자로 덮어쓸 위험이 있습니다
prompt-not-saved = { $name } 파일을 저장하지 못했습니다
    .body =
        { $path }: { $cause }.

        디스크에서 바뀐 것은 없으며 작업은 그대로 열려 있습니다.
    .other-tab = 다른 탭에서 열려 있습니다
prompt-not-opened = { $name } 파일을 열지 못했습니다
prompt-remarks = { $levels }문제를 열었습니다(참고 사항 있음)
prompt-unfit = { $format } 형식에 맞지 않습니다
prompt-is-open = { $name } 파일이 Rensa에 열려 있습니다
    .body = 내보내면 덮어쓰게 됩니다. 다른 이름을 고르거나 저장을 사용해 주세요.
prompt-not-replaced = { $name } 파일을 바꾸지 않았습니다
    .body = { prompt-uncertain-text }. 다른 이름을 골라 주세요.
prompt-not-written = { $name } 파일을 쓰지 못했습니다
    .body = { $path }: { $cause }.
prompt-job-failed = 백그라운드에서 문제가 생겼습니다
    .body =
        { $job }에서 오류가 났습니다: { $cause }

        작업 내용에는 영향이 없습니다.
job-solver = 솔버
job-trace = 수순 재생
job-advice = 도우미
job-generator = 문제 생성
job-open = 열기
job-save = 저장
job-export = 내보내기
job-watch = 파일 감시
notice-nothing-to-lock = 핀과 얼음은 { -piece }에 붙입니다. { JOSA(-piece, "을", "를") } 먼저 칠하세요.
notice-nothing-to-pop = ‘가정’은 수가 없는 필드의 색 { -piece }에만 쓸 수 있습니다.

## Why a command would do nothing now.

refusal-no-level = 먼저 파일을 열거나 문제를 만드세요.
refusal-busy = 진행 중인 작업이 끝날 때까지 기다리세요.
refusal-playing = 플레이 중입니다. { $key }를 누르면 편집으로 돌아갑니다.
refusal-not-playing = 플레이 모드에서 쓰는 기능입니다. { $key }로 시작합니다.
refusal-free-play = 자유 플레이 중에는 쓸 수 없습니다. { $key }로 끝냅니다.
refusal-no-moves = 이 필드는 저절로 연쇄하므로 둘 수가 없습니다.
refusal-no-pairs = 뿌요 통처럼 뿌요 쌍을 놓는 게임에서만 쓸 수 있습니다.
refusal-no-move-yet = 아직 한 수도 두지 않았습니다.
refusal-no-new-solution = 표시된 수순은 클리어되지 않거나 이미 저장되어 있습니다.
refusal-no-new-variation = 표시된 수순은 비어 있거나 이미 저장되어 있습니다.
refusal-no-variation = 먼저 ‘분석’에서 변화를 고르세요.
refusal-nothing-to-undo = 취소할 작업이 없습니다.
refusal-nothing-to-redo = 다시 실행할 작업이 없습니다.
refusal-no-selection = 먼저 칸을 선택하세요. { $key }를 누르고 드래그합니다.
refusal-size-limit = 필드 크기가 한계에 이르렀습니다.
refusal-no-other-colour = 맞바꿀 다른 색을 먼저 고르세요.
refusal-no-piece = 그 칸에는 { JOSA(-piece, "이", "가") } 없습니다.
refusal-not-in-refill = 이 도구는 보충이 아니라 필드에서 씁니다.
refusal-no-room = 그 열에는 { JOSA(-piece, "을", "를") } 넣을 자리가 없습니다.
refusal-no-change = 그렇게 해도 필드는 바뀌지 않습니다.
refusal-nothing-floats = 떠 있는 { JOSA(-piece, "이", "가") } 없습니다.
refusal-zoom-limit = 더 확대할 수 없습니다.
refusal-not-zoomed = 이미 필드 전체가 보입니다.
refusal-speed-limit = 재생 속도를 더 바꿀 수 없습니다.
refusal-one-tab = 열려 있는 다른 탭이 없습니다.
refusal-one-level = 문제가 하나뿐이면 목록이 없습니다. { $key } 키로 문제를 추가합니다.
refusal-no-refill = 이 문제에는 보충이 없습니다.
refusal-no-search-boards = 탐색이 금방 끝나 볼 필드가 없습니다. { $key } 키로 단계 실행합니다.
refusal-two-boards = 두 필드가 모두 보입니다. { $key }로 하나씩 봅니다.
refusal-one-frame = 이 필드에서는 아직 아무 일도 일어나지 않아 프레임이 하나뿐입니다.
refusal-nothing-to-test = 둘 수와 클리어 조건이 모두 있는 문제가 없습니다.
refusal-not-searching = 실행 중인 탐색이 없습니다. { $key }로 시작합니다.
refusal-not-paused = 일시 정지된 탐색이 없습니다.
refusal-not-stepping = 먼저 { $key }로 탐색의 단계 실행을 시작하세요.
refusal-nothing-chosen = 먼저 타임라인에서 탐색의 필드를 고르세요.
refusal-end-of-lane = 그쪽에는 탐색의 필드가 더 없습니다.
refusal-first-level = 첫 번째 문제입니다.
refusal-last-level = 마지막 문제입니다.
refusal-no-score = SameGame처럼 탭해서 점수를 겨루는 게임에서 쓸 수 있습니다.
name-highest-score = 찾은 최고 점수
refusal-line-not-kept = 먼저 이 수순을 남기면 내보낼 수 있습니다.
notice-undid-reload = 다른 프로그램이 { $name }에 한 변경을 취소했습니다. 다시 실행으로 되돌릴 수 있습니다.
title-ending =
    { $title ->
        [none] 마지막 { $count }수
       *[other] { $title } (마지막 { $count }수)
    }
title-from-frame =
    { $title ->
        [none] 프레임 { $number }부터
       *[other] { $title } (프레임 { $number }부터)
    }
title-mine = { $title } (내 변경)
notice-comments-deleted = 파일의 주석 { $count }개(바로 위의 것 포함)도 함께 삭제됩니다. 실행 취소로 되돌릴 수 있습니다.
