### The names of commands, in menus and in the command palette. A tip says what the name leaves unsaid.

command-group-file = 파일
command-group-edit = 편집
command-group-tool = 도구와 { -piece }
command-group-cursor = 키보드 커서
command-group-pack = 문제
command-group-timeline = 타임라인
command-group-search = 탐색
command-group-play = 플레이 모드
command-group-view = 보기

## File.

command-new = 새로 만들기
    .tip = 같은 게임의 빈 문제를 새 탭에 엽니다
command-new-game = 새 { $game } 문제
    .tip = 새 탭에 엽니다
command-open = 열기…
    .tip = 문제 파일, 다른 형식, 스크린숏
command-open-tiled-maps = Tiled 맵 열기…
    .tip = 폴더를 문제집 하나로 엽니다
command-save = 저장
command-save-as = 다른 이름으로 저장…
command-copy-as = { $format } 형식으로 복사
command-copy-picture = 그림 복사
    .tip = 마지막으로 쓴 필드의 그림입니다
command-export-as-a-web-page = 웹 페이지로 내보내기…
    .tip = 이 문제를 표시와 재생 막대와 함께 내보냅니다
command-next-tab = 다음 탭
command-previous-tab = 이전 탭
command-close-tab = 탭 닫기
command-quit = 종료

## Edit. $side is up, right, down or left.

command-undo = 실행 취소
    .tip = 플레이 모드에서는 한 수 무릅니다
command-redo = 다시 실행
command-cut = 잘라내기
command-copy = 복사
    .tip = 선택 영역이나 필드를 글자 줄로 복사합니다
command-paste = 붙여넣기
    .tip = 글자 줄은 { JOSA(-piece, "이", "가") } 되고, 링크·문제·그림은 문제집에 추가됩니다
command-erase = 지우기
    .tip = 선택 영역이나 커서가 있는 칸을 지웁니다
command-select-all = 모두 선택
command-mirror = 좌우 반전
    .tip = 선택 영역이나 문제 전체를 뒤집습니다
command-settle = 떨어뜨리기
    .tip = 모든 { JOSA(-piece, "을", "를") } 떨어뜨립니다
command-shift = { JOSA($side, "으로", "로") } 밀기
    .tip = 선택 영역이나 필드를 밉니다. 필드의 끝은 반대편으로 이어집니다
command-shift-column = 열을 { JOSA($side, "으로", "로") } 밀기
    .tip = 마지막으로 가리킨 열입니다
command-swap-with = { JOSA($colour, "과", "와") } 맞바꾸기
    .tip = 고른 색과 맞바꿉니다
command-pieces-drop-as-you-paint = 칠한 { -piece } 떨어뜨리기

## Tools.

command-brush = 브러시
    .tip = 오른쪽 버튼으로 지웁니다
command-eraser = 지우개
command-line = 직선
command-rectangle = 사각형
command-fill = 채우기
command-insert-piece = { -piece } 끼워 넣기
    .tip = 열을 밀어 올립니다
command-remove-piece = { -piece } 빼기
    .tip = 빈틈을 메웁니다
command-select = 선택
    .tip = 선택 영역 안을 끌면 옮겨집니다
command-colour-picker = 스포이트
    .tip = 어느 도구에서든 Alt+클릭으로 됩니다
command-follow-a-piece = { -piece } 추적
    .tip = 어느 도구에서든 Ctrl+클릭으로 됩니다
command-what-if = 이것이 터진다면
    .tip = 클릭한 연결을 터뜨리거나 빈칸의 열에 { JOSA(-piece, "을", "를") } 떨어뜨립니다. 어느 도구에서든 Shift+클릭으로 됩니다
command-annotate = 주석
    .tip = 화살표, 동그라미, 라벨, 고스트, 캡션
command-mark = { $kind } 표시
command-paint = { $piece } 칠하기
    .pin = 핀으로 고정한 { JOSA(-piece, "은", "는") } 떨어지지도 움직이지도 않습니다
    .ice = { JOSA(-piece, "을", "를") } 고정하며, 처음 맞춰질 때는 얼음만 깨집니다
    .tile = 타일은 그 위에서 { JOSA(-piece, "이", "가") } 지워지면 없어집니다
    .jam = 옆에서 터져 부서질 때까지 안의 { JOSA(-piece, "은", "는") } 움직이지도 맞춰지지도 않습니다
    .hole = 필드의 바깥입니다. { JOSA(-piece, "은", "는") } 통과해 떨어집니다
    .spawner = 새 { JOSA(-piece, "은", "는") } 여기서만 나옵니다. 없으면 각 열의 맨 위에서 나옵니다
    .dispenser = 공급되는 { JOSA(-piece, "은", "는") } 여기서만 나옵니다. 없으면 모든 생성구에서 나옵니다
    .exit = 재료는 여기서만 수집됩니다. 없으면 각 열의 맨 아래에서 수집됩니다
    .portal = { JOSA(-piece, "은", "는") } 입구에서 같은 번호의 출구로 갑니다
command-hits = 칠할 내구: { $hits }
    .tip = 앞으로 칠할 장애물, 타일, 얼음, 잼의 내구입니다. 누르면 1 늘어납니다

## The keyboard's cursor.

command-cursor-up = 커서 위로
    .tip = 위아래 키를 누르면 커서가 나타납니다. 플레이 모드에서는 방향키로 뿌요 쌍을 움직입니다
command-cursor-right = 커서 오른쪽으로 또는 다음 프레임
command-cursor-down = 커서 아래로
command-cursor-left = 커서 왼쪽으로 또는 이전 프레임
command-drag = { JOSA($side, "으로", "로") } 끌기
    .tip = 도구로 그립니다. 플레이 모드에서는 { JOSA(-piece, "을", "를") } 움직입니다
command-press = 커서 위치에서 도구 사용
command-cancel = 취소
    .tip = 그리기, 탐색, 선택 영역, 커서를 취소합니다

## Levels.

command-add-alike = 문제 추가
    .tip = 규칙, 크기, 클리어 조건, 수 제한, 보충을 이어받은 빈 문제입니다
command-add-game = { $game } 문제 추가
command-duplicate-level = 문제 복제
command-rename-level = 문제 이름 바꾸기
command-delete-level = 문제 삭제
command-copy-level = 문제 복사
    .tip = 다른 파일에 붙여넣을 수 있습니다
command-select-all-levels = 모든 문제 선택
    .tip = 목록에서 Shift나 Ctrl로도 고를 수 있습니다
command-store-solutions = 해답 저장
    .tip = 선택한 문제 중 저장된 해답이 없는 것에 적용합니다
command-give-ids = ID 붙이기
    .tip = 선택한 문제 중 ID가 없는 것에 적용합니다
command-playtest-the-pack = 문제집 플레이 테스트
    .tip = 플레이어가 보는 화면 그대로입니다
command-playtest-from-this-level = 이 문제부터 플레이 테스트
command-open-attempts = 시도 기록 열기…
    .tip = 테스터가 플레이 테스트에서 저장한 기록입니다
command-previous-level = 이전 문제
command-next-level = 다음 문제
command-move-level-up = 문제 위로 옮기기
command-move-level-down = 문제 아래로 옮기기

## The timeline.

command-run = 실행
    .tip = 시간제한 없이 풀고 결과를 재생합니다
command-play-or-pause = 재생/일시 정지
command-previous-frame = 이전 프레임
command-next-frame = 다음 프레임
command-previous-link = 이전 연쇄
command-next-link = 다음 연쇄
command-previous-move = 이전 수
command-next-move = 다음 수
command-first-frame = 첫 프레임
command-last-frame = 마지막 프레임
command-slower = 느리게
command-faster = 빠르게
command-loop = 반복
command-pin-this-run = 이 실행과 비교
    .tip = 편집하면 새 실행이 어디서 갈라지는지 보여 줍니다

## The search.

command-pause-the-search = 탐색 일시 정지
    .tip = 재개하면 그 자리에서 이어집니다
command-resume-the-search = 탐색 재개
command-follow-live = 실시간 따라가기
    .tip = 탐색의 최신 필드로 돌아갑니다
command-play-the-search-lane = 탐색의 필드 재생
    .tip = 하나씩 차례로 보여 줍니다
command-keep-this-line = 이 수순 보관
    .tip = ‘분석’의 수순에 추가합니다
command-step-through-the-search = 탐색 단계별 실행
    .tip = 모든 필드와 가지치기 이유를 보여 줍니다
command-step-back = 한 단계 뒤로
    .tip = 바로 앞 필드로
command-step-into = 한 단계 안으로
    .tip = 다음 필드로
command-step-over = 건너뛰기
    .tip = 이 수의 뒤나 이 층을 모두 건너뜁니다
command-step-out = 빠져나가기
    .tip = 바로 앞 수의 뒤를 모두 건너뜁니다
command-step-to-the-next-win = 다음 클리어까지 진행
command-step-to-cut = 가지치기까지 진행: { $reason }

## Play mode.

command-play-mode = 플레이 모드
    .tip = 문제의 사본을 직접 플레이합니다
command-free-play = 자유 플레이
    .tip = 클리어 조건 없이 이 필드에 뿌요 쌍을 놓습니다
command-turn-the-pair-left = 왼쪽 회전
    .tip = 뿌요 쌍을 조작하는 동안 쓸 수 있습니다
command-turn-the-pair-right = 오른쪽 회전
command-take-back = 무르기
command-hint = 힌트
    .tip = 클리어 조건이 없으면 보이는 배패로 할 수 있는 최선을 보여 줍니다
command-solve-from-here = 여기서부터 풀기
command-keep-as-the-solution = 해답으로 저장
    .tip = 이 수순을 문제에 저장합니다. 자유 플레이에서는 리플레이가 됩니다
command-keep-as-a-variation = 변화 수순으로 저장
    .tip = 이 수순을 이름과 설명과 함께 저장합니다
command-remove-the-variation = 변화 수순 삭제
command-make-this-frame-a-level = 이 프레임을 문제로 만들기

## View.

command-zoom-out = 축소
command-zoom-in = 확대
    .tip = Ctrl+휠로도 됩니다. 가운데 버튼으로 이동합니다
command-zoom-to-fit = 화면에 맞추기
command-show-the-other-board = 다른 쪽 필드 보기
    .tip = 필드가 하나만 보일 때 쓸 수 있습니다
command-both-boards = 두 필드 모두
    .tip = 끄면 큰 필드 하나만 보입니다
command-moves-on-the-board = 필드에 수 표시
    .tip = 타임라인을 가리키지 않을 때도 표시합니다
command-link-numbers = 연쇄 번호
command-players-notation = 플레이어 표기법
    .tip = 뿌요와 통에서는 1부터 세고, 수를 43이나 3S로 씁니다
command-level-list = 문제 목록
command-inspector = 인스펙터
command-timeline = 타임라인 카드
command-search-boards = 탐색의 필드
    .tip = 표시 중인 수순 대신 타임라인에 보여 줍니다
command-whole-refill = 보충 전체 보기
command-reduced-motion = 동작 줄이기
    .tip = 프레임 사이의 애니메이션을 생략합니다
command-plain-pieces = 단순한 { -piece }
    .tip = 그림에서도 방울과 보석 대신 사각형으로 그립니다
command-system-language = 시스템 언어
# The English word stays, so that anyone can find the way back in the command palette.
command-language = 언어 (Language)
command-tab = { $tab } 탭
command-commands = 명령
    .tip = 명령을 이름으로 찾습니다
command-shortcuts = 단축키
command-history = 기록…
command-export = 내보내기…
    .tip = 다른 형식, 링크, 그림(PNG, SVG, GIF)
command-generate-levels = 문제 생성…
command-more-like-this = 비슷한 문제 찾기…
    .tip = 이 문제의 변형을 해 보고 채택합니다
command-pack = 문제집 전체
    .tip = 문제 표, 난이도 곡선, 문제집의 제목과 { -piece }
command-about-rensa = Rensa 정보
command-best-score = 최고 점수 찾기
    .tip = 멈출 때까지 탐색하며 더 좋은 수순을 찾을 때마다 보여 줍니다
