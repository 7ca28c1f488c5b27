### The captions of pictures, and the exported web page.

caption-level = 問題{ $number }
caption-goal = { $goal }
caption-goal-in = { $limit }で{ $goal }
caption-by = 作：{ $author }
caption-puzzle = パズル
caption-chain = 連鎖
caption-links = { $count }連鎖
caption-points = { $points }点
caption-points-garbage = { $points }点、おじゃま{ $garbage }個
caption-solution = 解答
caption-variation = 変化手順
caption-line-fails = この手順はクリア条件を満たしません。
caption-show-solution = 解答を見る
caption-show-variations = 変化手順を見る
caption-line = 手順
caption-frame = コマ
caption-back = 前へ
caption-next = 次へ
