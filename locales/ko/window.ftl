
## The title and the tabs

window-playtest = 플레이 테스트 — Rensa
window-failed = 창을 열 수 없습니다: { $cause }.
    OpenGL을 쓸 수 있는 데스크톱에서 실행하거나(SSH에서는 `ssh -X`), `rensa solve FILE`처럼 창이 필요 없는 명령을 쓰세요. `rensa --help`를 참고하세요.
window-no-display = 디스플레이를 찾을 수 없습니다
window-edited = { $name } • 수정됨
window-untitled-level = 문제 { $number }
window-close-tab = { $name } 닫기
window-tab = 탭 { $name }

## Menus

menu-file = 파일
menu-edit = 편집
menu-level = 문제
menu-run = 실행
menu-view = 보기
menu-help = 도움말
menu-game-level = { $game } 문제
menu-new-of = 게임을 골라 새로 만들기
menu-recent = 최근 파일 열기
menu-no-recent = 아직 없습니다
menu-copy-as = 형식을 골라 복사
menu-undo-move = 한 수 무르기
menu-redo = 다시 실행
menu-undo-step = 실행 취소: { $step }
menu-redo-step = 다시 실행: { $step }
menu-tool = 도구
menu-shift = 밀기
menu-resize = 크기 바꾸기
menu-swap = { $piece } 맞바꾸기
menu-duplicate-levels = 문제 { $count }개 복제
menu-copy-levels = 문제 { $count }개 복사
menu-delete-levels = 문제 { $count }개 삭제
menu-levels-up = 문제 { $count }개 위로 이동
menu-levels-down = 문제 { $count }개 아래로 이동
menu-add-of = 게임을 골라 추가
menu-go-to = 이동

## The start screen

start-puyo = 연쇄를 짜고 멈추는 이유를 보거나, 나조뿌요를 만듭니다.
start-chain-examples = 연쇄 예제
start-puzzle-examples = 퍼즐 예제
start-mayan = 몇 수 안에 블록을 바꿔 셋을 한 줄로 맞춥니다.
start-vexed = 벽 사이로 블록을 밀어 같은 종류끼리 만나게 합니다.
start-panel = 패널로 퐁의 퍼즐 모드처럼 패널을 바꿉니다.
start-samegame = 덩어리를 탭해 지우고, 한 색을 모아 고득점을 노립니다.
start-match3 = 상하좌우로 바꾸며, 보충과 얼음과 타일이 있습니다.
start-casual = 무작위, 스페셜, 장애물. 봇이 난이도를 잽니다.
start-custom = 직접 정한 규칙입니다.
start-opening = 여는 중…
start-question = 무엇을 만들까요?
start-empty-pack = 이 문제집에는 문제가 없습니다
start-paste = 링크나 필드 붙여넣기
start-drop = 또는 여기에 파일을 끌어다 놓으세요.
start-recent = 최근:
start-new = + 새 문제

## The toolbar

toolbar-best = 보이는 배패의 최선
toolbar-more = 다른 { -piece }
toolbar-pause = 일시 정지
toolbar-run = 실행
toolbar-more-tools = 다른 도구
toolbar-play = 플레이
toolbar-edit = 편집
toolbar-play-mode = 플레이 모드
toolbar-edit-mode = 편집 모드
toolbar-label = 라벨의 글자
toolbar-mark-drag = 어느 필드에서든 드래그하세요. 오른쪽 버튼으로 지웁니다.
toolbar-mark-click = 어느 필드에서든 클릭하세요. 오른쪽 버튼으로 지웁니다.
toolbar-mark-ghost = { JOSA(-piece, "을", "를") } 고른 뒤 필드를 클릭하세요. 오른쪽 버튼으로 지웁니다.

## The list of levels

list-add = 문제 추가
list-selected = { $count }개 선택됨
list-filter-hint = 제목, 태그, 판정
list-filter = 문제 필터
list-no-match = 일치하는 문제가 없습니다.
list-not-listed = 아직 미정인 { $count }개는 목록에 없습니다.
list-none-so-far = 아직은 없지만 { $count }개가 미정입니다.
list-tags = 태그…
list-limit = 제한…
list-rename = 제목…
    .pattern = 제목 패턴
    .help = 번호는 #, 두 자리 번호는 ##, 원래 제목은 *로 씁니다.
    .apply = { $count }문제 제목 바꾸기
list-more = 기타…
list-solving = 선택한 문제를 푸는 중
list-at-most = 최대
list-exactly = 정확히
list-moves = 선택한 문제의 수
list-set-limit = { $limit } 적용
list-fit-limit = 각 저장된 해답의 길이로
list-store-first = 먼저 해답을 저장하세요
list-no-limit = 제한 없음

## Tags and properties

data-then-enter = { $name } (Enter로 추가)
data-remove-tag = 태그 { $tag } 삭제
data-new-tag = 새 태그
data-new-property = 새 속성
data-remove-property = 속성 { $name } 삭제
data-switch = 참·거짓
data-number = 숫자
data-text = 문자
data-value = { $name }의 값

## Used in several places

ui-moves = { $count }수
ui-links = { $count }연쇄
ui-levels = 문제 { $count }개
ui-share = { $part }/{ $whole }
ui-stop = 중지
ui-cancel = 취소
ui-close = 닫기
ui-undo = 실행 취소
ui-search = 탐색
ui-examples = 예제
ui-moves-title = 수 제한
ui-keep-line = 이 수순 남기기
ui-undecided = 미정
ui-undecided-so-far = 아직 미정
ui-searching = 탐색 중…
ui-waiting = 대기 중…
ui-working = 작업 중…
ui-queued = 다른 탐색이 끝나기를 기다리는 중…
ui-stopped = 중지했습니다. 실행하거나 편집하면 다시 시작합니다.
ui-partial = 일부 결과입니다. 모두 시도하기 전에 멈췄습니다.

## Named in English too, so that it can be found from any language

menu-language = 언어 (Language)
ui-quantity =
    { $rank ->
        [1] { $value }만
        [2] { $value }억
       *[3] { $value }조
    }
ui-seconds = { $value }초
ui-milliseconds = { $value }밀리초
