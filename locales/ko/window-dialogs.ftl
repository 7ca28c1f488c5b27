
## Commands, shortcuts, history and About

help-command-hint = 명령 입력
help-command = 명령
help-mouse = 마우스
help-erase = 지우기
help-right-button = 오른쪽 버튼
help-follow = { -piece } 추적
help-ctrl-click = Ctrl+클릭
help-pick = 색 추출
help-alt-click = Alt+클릭
help-zoom = 확대·축소
help-ctrl-wheel = Ctrl+휠
help-pan = 화면 이동
help-middle-button = 가운데 버튼
help-as-opened = 열었을 때
help-history-tip = 클릭하면 그 시점으로 돌아가거나 나아갑니다.
help-history-step = { $number }단계: { $name }
help-description = 낙하형 퍼즐을 위한 문제 편집기, 솔버, 연쇄 디버거입니다.
help-version = 버전
help-licence = 라이선스
help-typeface = 서체
help-inter = Inter (SIL Open Font License)

## A typed board

legend-refused = 그렇게 하면 줄 길이가 맞지 않습니다.
legend-first = 필드 { $count }개 중 첫 번째
legend-is-row = { $number }번째 줄은 필드의 줄
legend-meaning = { $symbol }의 뜻
legend-choose = 선택…
legend-guess = 추측
legend-unknown = 알 수 없음

## Reading a screenshot

shot-title = 그림에서 필드 읽기
shot-grid = 그림 위의 격자
shot-game = 게임
shot-game-choice = 그림의 게임
shot-columns = 열 수
shot-rows = 단 수
shot-field = 필드
shot-empty-cell = 빈칸
shot-cell = 읽은 칸 { $pos }: { $piece }
shot-cell-doubtful = 읽은 칸 { $pos }: { $piece }, 불확실
shot-click-sets = 클릭으로 놓을 것
shot-empty = 빈칸
shot-set = { $piece } 놓기
shot-alike = 비슷한 칸도 함께
shot-alike-tip = 또는 Shift+클릭
shot-make = 문제 만들기
shot-make-all = 문제 { $count }개 만들기
shot-looking = 필드를 찾는 중…
shot-not-found = 필드를 찾지 못했습니다. 격자를 끌어 맞추세요.
shot-poor = 전체적으로 잘 읽히지 않았습니다. 격자와 게임을 확인하세요.
shot-sure = 불확실한 칸이 없습니다.
shot-doubts = 불확실한 칸이 { $count }개 있습니다.

## Choosing a file

path-waiting = 대화 상자에서 파일을 고르세요.
path-ok = 확인
path-type = 경로 직접 입력
path-no-dialog = 파일 대화 상자를 띄울 수 없습니다. xdg-desktop-portal이나 zenity가 필요합니다. 그때까지는 여기에 경로를 입력하세요.
path-name = 경로

## Export

export-files = 파일과 링크
export-selected = 선택한 { $count }개
export-level = 이 문제
export-pack = 문제집 전체
export-trying = 각 형식을 확인하는 중…
export-answers = 링크에 해답 넣기
export-no-answer = 답 빼기
    .note = 파일, 그림, 페이지 어디에도 수순, 표시, 설명, 메모를 넣지 않습니다
export-outside-sheet = 문제집 폴더 밖에 있는 스프라이트 시트 { $path } 사용
export-keeps-rest = 답만 빼고 모두 유지
export-misfits = 담을 수 없는 형식 ({ $count })
export-failing = { $first }번 문제의 저장된 해답으로는 클리어되지 않습니다.
export-failing-more = { $first }번 문제 외 { $more }개의 저장된 해답으로는 클리어되지 않습니다.
export-store = 클리어되는 수순 저장
export-save = 저장…
export-copy = 복사
export-keeps-puzzle = 퍼즐은 그대로 유지
export-keeps-all = 모두 유지
export-loses = 잃는 것: { $parts }
export-pictures = 그림
export-preview = 미리 보기, { $width } × { $height }픽셀
export-of = 대상
export-subject = 그림의 대상
export-frame = 이 프레임
export-line = 수순 전체
export-levels = 모든 문제
export-as = 형식
export-kind = 그림 형식
export-animated = 움직이는 { $format }
export-sheet = { $format } 모아 보기
export-scale = 크기
export-cell-size = 칸당 { $pixels }px
export-theme = 테마
export-theme-choice = 그림 테마
export-dark = 어둡게
export-light = 밝게
export-numbers = 지워지는 순서
export-arrows = 수를 화살표로
export-trim = 빈 단 잘라 내기
export-captions = 제목과 캡션
export-clear = 투명 배경
export-save-picture = 그림 저장…
export-copy-picture = 그림 복사
export-png-only = 클립보드에는 PNG만 복사할 수 있습니다
export-save-page = 웹 페이지 저장…
export-page-tip = 재생 막대가 있는 파일 하나이며, 해답은 요청할 때까지 숨깁니다
export-running = { $name } 내보내는 중

## Generating levels

generate-about = 표시된 문제와 같은 { $size } 크기의 { $game } 문제를 만듭니다. 시드가 같으면 같은 문제가 나옵니다.
generate-density = 밀도
generate-sparse = 듬성듬성
generate-usual = 보통
generate-dense = 빽빽하게
generate-colours = 색 수
generate-levels = 문제 수
generate-count = 문제의 개수
generate-from-seed = 시드
generate-seed = 시드 값
generate-start = 생성
generate-next-seed = 다음 시드
generate-keep = 남길 것
generate-keep-choice = 무엇을 남길지
generate-nothing = 없음
generate-painted = 칠한 칸 (나머지를 채움)
generate-selected = 선택한 칸 (나머지를 채움)
generate-solution = 이 해답 (더 늘림)
generate-chain = 이 연쇄 (더 늘림)
generate-pairs = 쌍 수
generate-one-more = 하나 더
generate-unique = 유일해만
generate-links = 연쇄 수
generate-or-more = 이상 (마지막 연쇄)
generate-most = 최대
generate-curve = 점점
    .first = 첫 문제의 난이도
    .last = 마지막 문제의 난이도
generate-fit-goals = 클리어 조건의 수치를 수에 맞추기
generate-rated = { $moves } · 난이도 { $score }
generate-found = { $count }문제를 찾았습니다. { $advice }
gallery-about =
    { $score ->
        [none] 수가 같은 변형입니다. 원래 문제가 유일해이면 유일해입니다.
       *[other] 수가 같은 변형입니다. 원래 문제가 유일해이면 유일해입니다. 원래 난이도는 { $score }입니다.
    }
gallery-none = 변형을 찾지 못했습니다. { JOSA(-piece, "이", "가") } 많거나 수가 적은 문제일수록 잘 찾습니다.
gallery-others = 다른 것 찾기
gallery-play = 여기서 플레이해 보세요
gallery-take = 이것으로 바꾸기
gallery-add = 새 문제로 추가
generate-add = 문제 { $count }개 추가
generate-pick = 남길 것을 클릭하세요

## The table of levels

overview-curve = 각 문제의 난이도
overview-difficulty = 난이도 { $score }
overview-unrated = 아직 평가되지 않음
overview-curve-tip = 탐색량으로 낸 추정치이며, 플레이어를 측정한 것이 아닙니다.
overview-filter = 표 필터
overview-back = 문제로 돌아가기
overview-longer-tip = 나머지를 각각 최대 { $seconds }초 동안 탐색합니다
overview-longer = 더 오래 탐색
overview-known = { $count }개 중 { $done }개 확정
overview-all-known = { $count }개 모두 확정
overview-hidden = { $count }개는 목록에 없음
overview-all = 모두
overview-select-all = 목록의 문제 모두 선택
overview-reorder = 난이도순으로 재배열
overview-reorder-tip = 쉬운 것부터이며, 평가가 없는 문제는 맨 뒤로 갑니다
overview-sort = { $column } 열로 정렬
overview-mistake = { $number }수째, { $times }번

## The pack

packform-title = 제목
packform-author = 만든 이
packform-notes = 설명
packform-pieces = 블록
packform-properties = 게임용 속성
packform-state-rules = 규칙({ $game })을 문제마다가 아니라 파일에 한 번만 적기
packform-duplicates = 중복
packform-no-duplicates = 없습니다. 좌우를 뒤집거나 색을 바꿔도 같은 문제는 없습니다.
packform-more-duplicates = …외 { $count }묶음
packform-all-pieces = 어느 문제에도 없는 블록도 표시
packform-sprites = 스프라이트
packform-choose = PNG 시트 고르기…
packform-choose-name = 스프라이트 시트 고르기
packform-save-first = 먼저 문제집을 저장하세요.
packform-remove-sheet = 시트 제거
packform-tile = 타일
packform-tile-width = 타일 너비
packform-tile-height = 타일 높이
packform-tile-tip = 단위는 픽셀입니다. 아래 블록을 클릭해 타일을 고릅니다.
packform-sprite-of = { $piece }의 스프라이트
packform-pick-sprite = 스프라이트 고르기
packform-name-of = { $piece }의 이름
packform-colour-of = { $piece }의 색
packform-reset = { $piece } 초기화
packform-sprite = 스프라이트 { $index }
packform-no-sprite = 스프라이트 없음

## A playtest

tester-board = 플레이 테스트 필드
tester-previous = 이전 문제
tester-place = 문제 { $number }/{ $count }
tester-skip = 이 문제 건너뛰기
tester-won = { $count }개 클리어
tester-leave = 편집기로 돌아가기
tester-quit = 종료
tester-save = 시도 기록 저장…
tester-goal = { $goal } ({ $limit })
tester-solved = 클리어!
tester-early = 너무 이릅니다
tester-dead = 게임 오버
tester-no-moves = 남은 수 없음
tester-left = { $count }수 남음
tester-goal-left =
    { $left ->
        [0] 달성
       *[other] { $left } 남음
    }
tester-restart = 다시 시작
tester-refused = 그 수는 둘 수 없습니다: { $cause }.
tester-help-drag = { JOSA(-piece, "을", "를") } 옆으로 끌거나, 방향키로 커서를 옮기고 Shift로 밉니다.
tester-help = { $undo } 키는 무르기, { $restart } 키는 다시 시작입니다.
tester-next = 다음 문제
tester-last = 마지막 문제였습니다. { $count }개 중 { $won }개를 클리어했습니다.
tester-save-yours = 시도 기록 저장…

## Rows of the shortcut sheet that stand for several keys, and the palette's last word

help-arrows = 커서 이동, 프레임 넘기기
help-drag = 드래그
help-pair-keys = { $left }, { $right } 키로 회전하고 { $drop } 키나 클릭으로 놓습니다.
help-colours = 칠할 색 고르기
help-no-command = 그런 이름의 명령은 없습니다.
export-losing-line = 표시 중인 수순을 그리지만 클리어하지 못하는 수순입니다({ $outcome }). 다른 수순은 분석 탭에서 고를 수 있습니다.
