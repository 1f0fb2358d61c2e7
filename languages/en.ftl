### The words on a printed page, in English. The other languages are translated from this file.
### The format is Fluent. docs/languages.md says how to correct a translation or add one.

## Numbers and lists

# What stands between groups of three digits, as in 1,234.
thousands-separator = ,
# One item of a list on a worksheet, such as "A: 3". $cell names a cell or a staircase.
list-item = { $cell }: { $value }
# What stands between two such items.
list-separator = ;

## Around a maze. Children of six read these.

# Before the line on which a child writes their name.
name = Name
# Beside the entrance. A long word takes room from the maze.
start = Start
# Beside the exit. A long word takes room from the maze.
end = End
# In the heading, if the start is inside the maze.
start-at-the-dot = Start at ●
# In the heading, if the goal is inside the maze.
end-at-the-star = End at ★
# The heading of a puzzle.
maze-heading = Maze { $number }
# The task on an easy maze.
help-the-turtle = Help the turtle find the strawberry!

## Floors

# Above the lowest floor.
ground-floor = Ground floor
# Above each higher floor. With more than three dimensions, $number is a list such as "1, 0".
floor = Floor { $number }
# The two ends of a staircase are in the same place on two floors.
key-to-stairs = Stairs: ▲ goes up a floor and ▽ down, to the same place.
# The two ends of a staircase have the same number.
key-to-numbered-stairs = Stairs: ▲ goes up a floor and ▽ down, to the same number.

## Mud and water

# The task on a maze with mud and several paths.
find-the-cheapest-path = Find the cheapest path. What does it cost?
# The task on a maze with mud and only one path.
find-the-only-path = Find the path. What does it cost?
# After either task. A step from grass (1) to mud (5) costs 3.
cost-of-a-step = A step costs the mean of its two cells.
# The key has these three on one line. This one is for a plain white cell.
ground-grass = grass { $cost }
ground-mud = mud { $cost }
ground-water = water { $cost }

## Above an answer. Keep these short, because the heading and one remark share a line.

# The solution of the maze or the problem with this number.
answer-heading = Answer { $number }
# $page is the page of the puzzle.
answer-heading-in-a-book = Answer { $number } · page { $page }
# How many passages lead off the path. This describes the maze, and must not sound like a child's score.
side-branches =
    { $count ->
        [one] the path has { $count } side branch
       *[other] the path has { $count } side branches
    }
# For a maze with several paths.
path-length =
    { $count ->
        [one] this path has { $count } step
       *[other] this path has { $count } steps
    }
# For a maze with mud.
path-cost = the path costs { $cost }
# Walls cut the start off from the goal.
there-is-no-way = there is no way
# There is a way, but this algorithm misses it. $solver is one of the names below.
solver-finds-no-way = { $solver } finds no way

## Books

# The title of a book that was given none.
book-title = Mazes
# The subtitle, or the $amount in one of the three longer subtitles.
maze-count =
    { $count ->
        [one] { $count } maze
       *[other] { $count } mazes
    }
# The same for a book of worksheets.
problem-count =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
subtitle-with-answers = { $amount }, with answers
# $first and $last are two of the levels below.
subtitle-with-levels = { $amount } from { $first } to { $last }
subtitle-with-levels-and-answers = { $amount } from { $first } to { $last }, with answers
# The five levels, from the easiest. They also stand beside each maze's heading, with one to five stars.
level-kids = Kids
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
# Above a line for the owner's name.
book-belongs-to = This book belongs to
# Under each puzzle.
answer-on-page = Answer on page { $page }
# The heading of the part at the back.
answers = Answers
# On the last page, to any child.
well-done = Well done!

## The distances sheet

# The start has a 0 in it.
distances-task = Write in each cell the fewest steps that it takes to get there from 0.
# After the task, if walls cut some cells off.
mark-unreachable-cells = Put – where there is no way.
# Beside the heading of the answer: the largest number in any cell.
farthest-cell =
    { $count ->
        [one] the farthest is { $count } step away
       *[other] the farthest is { $count } steps away
    }

## Both sheets with a table. They are for students of computer science, so use the terms of their textbooks.
## Each cell of the maze has a letter. A column's heading may take two short lines.

problem-heading = Problem { $number }
# The stack after this row's step.
column-stack = Stack afterwards, top at the right

## The carving sheet. The student makes a maze by backtracking, with printed rolls of a die.

carving-title = Carving with the backtracker
# $first is the letter of the first cell.
carving-task =
    Carve the maze that the rolls give. At first only { $first } is visited, and only { $first } is on the stack.
    Fill in a row for each roll, as the first shows.
# Every detail of a rule matters, because the sheet has one right answer.
carving-rule =
    Rule: Pop until the top cell has an unvisited neighbor, and count the pops. List its unvisited neighbors in
    the order of the alphabet, and count along them up to the roll, starting over at the end of the list: with B
    E, a 3 gives B. Carve to that cell and push it. It is now visited.
carving-how-to-draw = Join the letters of each passage in the grid. At the end, draw every wall that no line crosses.
carving-floors-are-neighbors = Cells in the same place on the next floor are neighbors too.
# How many cells were taken off the stack.
column-pops = Pops
# The cell on top of the stack.
column-top = Top
# Its unvisited neighbors.
column-unvisited = Unvisited
# The number on the die.
column-roll = Roll
# The cell that the new passage leads to.
column-carve-to = Carve to

## The trace sheet. The student follows a search algorithm by hand.
## A cell "waits" while it is in the queue or on the stack.

# The names of the algorithms, as headings.
solver-bfs = Breadth-first
solver-dfs = Depth-first
solver-dijkstra = Dijkstra
solver-astar = A*
# Greedy best-first search.
solver-greedy = Greedy
solver-wall-follower = Wall follower
# The first sentence of the task. $start and $goal are letters.
search-task = Search from { $start } to { $goal }.
# One of these three sentences comes second.
begin-waiting = At first only { $start } waits to be visited.
begin-at-the-door = Begin in { $start }, with its door behind you.
begin-facing-up = Begin in { $start }, facing up the page.
# The rest of the task.
search-how-to-fill-in =
    Fill in a row for each visit, as the first shows; you may not need them all. Stop as soon as you visit
    { $goal }, before you look at its neighbors.
# Every detail of a rule matters, because the sheet has one right answer.
rule-bfs = Rule: Visit the cell at the front of the queue. Each neighbor that has never waited joins at the back.
rule-dfs =
    Rule: Pop the top cell, and skip it if it has been visited. If not, visit it and push each unvisited
    neighbor, even one that is waiting. A cell comes from the last to push it.
rule-dijkstra = Rule: Visit the waiting cell of least cost. Ties: the first in the alphabet.
rule-astar =
    Rule: Visit the waiting cell of least total, which is cost + estimate. Ties: the least estimate, then the
    first in the alphabet.
rule-greedy =
    Rule: Visit the waiting cell of least estimate. Ties: the first in the alphabet. Each neighbor that has
    never waited joins the queue.
rule-wall-follower =
    Rule: Keep your right hand on the wall: leave each cell by the opening farthest to your right, and go back
    only from a dead end. Give up when you stand in a cell again, facing the same way.
# After the rules of Dijkstra and A*. An edge is an edge of the graph.
how-to-update-costs =
    For each neighbor, add the edge to this cell's cost. If the neighbor has no cost yet, or the sum is strictly
    less, it takes that cost, comes from this cell, and waits. Write a lowered cost like 9→7.
# A list follows each of these three sentences.
order-of-neighbors = Take each cell's neighbors in this order.
estimates = An estimate is the steps to the goal, with no walls.
costs-of-stairs = The stairs are edges too, at these costs.
# Cells that came off the stack, but had been visited.
column-skipped = Popped and skipped
# The cell that this row visits.
column-visit = Visit
# Its number of steps from the start.
column-steps = Steps
# Its cost from the start.
column-cost = Cost
column-estimate = Estimate
# The cell that it comes from.
column-from = From
column-new-costs = New or lowered costs
# Which way the walker turned to get to this cell.
column-turn = Turn to get there
# The queue after this row's visit.
column-queue = Queue afterwards, front at the left
# These three are priority queues. The cell that is visited next is written first.
column-queue-by-total = Queue afterwards, with totals, next first
column-queue-by-cost = Queue afterwards, with costs, next first
column-queue-by-estimate = Queue afterwards, with estimates, next first
# These five fill the column of turns. The first row has no turn, and says this.
turn-the-start = the start
turn-right = right
turn-ahead = ahead
turn-left = left
turn-back = back
# The questions under the table. A blank follows each.
question-reaches-the-goal = Does it reach the goal?
question-path = Path found
# The cost of that path.
question-cost = Cost
# The number of steps in that path.
question-steps = Steps
# The replies on the answer page.
reply-yes = yes
reply-no = no
# The path, and its cost or steps, if there is no path.
reply-none = none

## A comparison of builders, or a race of solvers. Several mazes share the page, so keep these short.

# The names of the builders that are ordinary words, as headings. The solvers have their names above.
builder-backtracker = Backtracker
builder-hunt-and-kill = Hunt-and-kill
builder-binary-tree = Binary tree
# Recursive division.
builder-division = Division
# The results stand under each maze, one to a line.
result-cells-visited =
    { $count ->
        [one] visited { $count } cell
       *[other] visited { $count } cells
    }
result-path-steps =
    { $count ->
        [one] a path of { $count } step
       *[other] a path of { $count } steps
    }
# The cost of that path. It may follow the steps, after a comma.
result-path-cost = cost { $cost }
# Cells with only one passage.
result-dead-ends =
    { $count ->
        [one] { $count } dead end
       *[other] { $count } dead ends
    }
# Passages that lead off the path.
result-wrong-turns =
    { $count ->
        [one] { $count } wrong turn
       *[other] { $count } wrong turns
    }
# There is a way, but the algorithm stopped without finding it.
result-gave-up = gave up
# After a bar of colors that begins at 0. The start is marked S in every language.
key-to-distances =
    { $count ->
        [one] { $count } step from S
       *[other] { $count } steps from S
    }
