### The captions of pictures, and the exported web page.

caption-level = { $number }번 문제
caption-goal = { $goal }
caption-goal-in = { $limit }, { $goal }
caption-by = 만든 이: { $author }
caption-puzzle = 퍼즐
caption-chain = 연쇄
caption-links = { $count }연쇄
caption-points = { $points }점
caption-points-garbage = { $points }점, 방해뿌요 { $garbage }개
caption-solution = 해답
caption-variation = 변화 수순
caption-line-fails = 이 수순은 클리어 조건을 채우지 못합니다.
caption-show-solution = 해답 보기
caption-show-variations = 변화 수순 보기
caption-line = 수순
caption-frame = 프레임
caption-back = 이전
caption-next = 다음
