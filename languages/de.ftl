### German. The reader is addressed as "du".
### A language model made this translation, and no native speaker has read it.
### The format is Fluent. docs/languages.md says how to correct a translation or add one.

## Numbers and lists

# What stands between groups of three digits, as in 1,234.
thousands-separator = .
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
end = Ziel
# In the heading, if the start is inside the maze.
start-at-the-dot = Start bei ●
# In the heading, if the goal is inside the maze.
end-at-the-star = Ziel bei ★
# The heading of a puzzle.
maze-heading = Labyrinth { $number }
# The task on an easy maze.
help-the-turtle = Hilf der Schildkröte, die Erdbeere zu finden!

## Floors

# Above the lowest floor.
ground-floor = Erdgeschoss
# Above each higher floor. With more than three dimensions, $number is a list such as "1, 0".
floor = Etage { $number }
# The two ends of a staircase are in the same place on two floors.
key-to-stairs = Treppen: ▲ führt eine Etage hinauf, ▽ hinab, zur selben Stelle.
# The two ends of a staircase have the same number.
key-to-numbered-stairs = Treppen: ▲ führt eine Etage hinauf, ▽ hinab, zur selben Zahl.

## Mud and water

# The task on a maze with mud and several paths.
find-the-cheapest-path = Finde den günstigsten Weg. Wie viel kostet er?
# The task on a maze with mud and only one path.
find-the-only-path = Finde den Weg. Wie viel kostet er?
# After either task. A step from grass (1) to mud (5) costs 3.
cost-of-a-step = Ein Schritt kostet den Mittelwert seiner beiden Felder.
# The key has these three on one line. This one is for a plain white cell.
ground-grass = Gras { $cost }
ground-mud = Matsch { $cost }
ground-water = Wasser { $cost }

## Above an answer. Keep these short, because the heading and one remark share a line.

# The solution of the maze or the problem with this number.
answer-heading = Lösung { $number }
# $page is the page of the puzzle.
answer-heading-in-a-book = Lösung { $number } · Seite { $page }
# How many passages lead off the path. This describes the maze, and must not sound like a child's score.
side-branches =
    { $count ->
        [one] der Weg hat { $count } Abzweigung
       *[other] der Weg hat { $count } Abzweigungen
    }
# For a maze with several paths.
path-length =
    { $count ->
        [one] dieser Weg hat { $count } Schritt
       *[other] dieser Weg hat { $count } Schritte
    }
# For a maze with mud.
path-cost = der Weg kostet { $cost }
# Walls cut the start off from the goal.
there-is-no-way = es gibt keinen Weg
# There is a way, but this algorithm misses it. $solver is one of the names below.
solver-finds-no-way = { $solver }: ohne Erfolg

## Books

# The title of a book that was given none.
book-title = Labyrinthe
# The subtitle, or the $amount in one of the three longer subtitles.
maze-count =
    { $count ->
        [one] { $count } Labyrinth
       *[other] { $count } Labyrinthe
    }
# The same for a book of worksheets.
problem-count =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
subtitle-with-answers = { $amount } mit Lösungen
# $first and $last are two of the levels below.
subtitle-with-levels = { $amount } von „{ $first }“ bis „{ $last }“
subtitle-with-levels-and-answers = { $amount } von „{ $first }“ bis „{ $last }“, mit Lösungen
# The five levels, from the easiest. They also stand beside each maze's heading, with one to five stars.
level-kids = Kinderleicht
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Profi
# Above a line for the owner's name.
book-belongs-to = Dieses Buch gehört
# Under each puzzle.
answer-on-page = Lösung auf Seite { $page }
# The heading of the part at the back.
answers = Lösungen
# On the last page, to any child.
well-done = Gut gemacht!

## The distances sheet

# The start has a 0 in it.
distances-task = Schreibe in jedes Feld, wie viele Schritte du von der 0 bis dorthin mindestens brauchst.
# After the task, if walls cut some cells off.
mark-unreachable-cells = Schreibe –, wo kein Weg hinführt.
# Beside the heading of the answer: the largest number in any cell.
farthest-cell =
    { $count ->
        [one] größter Abstand: { $count } Schritt
       *[other] größter Abstand: { $count } Schritte
    }

## Both sheets with a table. They are for students of computer science, so use the terms of their textbooks.
## Each cell of the maze has a letter. A column's heading may take two short lines.

problem-heading = Aufgabe { $number }
# The stack after this row's step.
column-stack = Stapel danach, oberstes Feld rechts

## The carving sheet. The student makes a maze by backtracking, with printed rolls of a die.

carving-title = Ein Labyrinth mit Backtracking bauen
# $first is the letter of the first cell.
carving-task =
    Baue das Labyrinth, das sich aus den Würfen ergibt. Am Anfang ist nur { $first } besucht, und nur { $first }
    liegt auf dem Stapel. Fülle für jeden Wurf eine Zeile aus, wie es die erste zeigt.
# Every detail of a rule matters, because the sheet has one right answer.
carving-rule =
    Regel: Nimm Felder vom Stapel, bis das oberste einen unbesuchten Nachbarn hat, und zähle die entnommenen
    Felder. Notiere seine unbesuchten Nachbarn alphabetisch und zähle sie bis zur Augenzahl ab; am Ende der
    Liste geht es vorn weiter: Bei B E ergibt eine 3 das Feld B. Öffne einen Gang zu diesem Feld und lege es auf
    den Stapel. Es ist nun besucht.
carving-how-to-draw =
    Verbinde im Gitter die Buchstaben jedes Gangs. Zeichne zum Schluss jede Wand, die keine Linie kreuzt.
carving-floors-are-neighbors = Auch Felder an derselben Stelle der nächsten Etage sind Nachbarn.
# How many cells were taken off the stack.
column-pops = Entnommen
# The cell on top of the stack.
column-top = Oben
# Its unvisited neighbors.
column-unvisited = Unbesucht
# The number on the die.
column-roll = Wurf
# The cell that the new passage leads to.
column-carve-to = Gang zu

## The trace sheet. The student follows a search algorithm by hand.
## A cell "waits" while it is in the queue or on the stack.

# The names of the algorithms, as headings.
solver-bfs = Breitensuche
solver-dfs = Tiefensuche
solver-dijkstra = Dijkstra-Algorithmus
solver-astar = A*-Algorithmus
# Greedy best-first search.
solver-greedy = Gierige Suche
solver-wall-follower = Rechte-Hand-Regel
# The first sentence of the task. $start and $goal are letters.
search-task = Suche einen Weg von { $start } nach { $goal }.
# One of these three sentences comes second.
begin-waiting = Am Anfang wartet nur { $start } auf einen Besuch.
begin-at-the-door = Beginne in { $start }, mit dem Eingang im Rücken.
begin-facing-up = Beginne in { $start }, mit Blick zum oberen Blattrand.
# The rest of the task.
search-how-to-fill-in =
    Fülle für jeden Besuch eine Zeile aus, wie es die erste zeigt; es können Zeilen übrig bleiben. Höre auf,
    sobald du { $goal } besuchst, noch bevor du die Nachbarn ansiehst.
# Every detail of a rule matters, because the sheet has one right answer.
rule-bfs =
    Regel: Besuche das vorderste Feld der Warteschlange. Jeder Nachbar, der noch nie gewartet hat, wird hinten
    angefügt.
rule-dfs =
    Regel: Nimm das oberste Feld vom Stapel und überspringe es, wenn es schon besucht ist. Sonst besuche es und
    lege jeden unbesuchten Nachbarn auf den Stapel, auch wenn er dort schon liegt. Ein Feld kommt von dem Feld,
    das es zuletzt auf den Stapel gelegt hat.
rule-dijkstra = Regel: Besuche das wartende Feld mit den geringsten Kosten. Bei Gleichstand entscheidet das Alphabet.
rule-astar =
    Regel: Besuche das wartende Feld mit dem kleinsten Gesamtwert (Kosten + Schätzung). Bei Gleichstand
    entscheidet die kleinere Schätzung, dann das Alphabet.
rule-greedy =
    Regel: Besuche das wartende Feld mit der kleinsten Schätzung. Bei Gleichstand entscheidet das Alphabet.
    Jeder Nachbar, der noch nie gewartet hat, kommt in die Warteschlange.
rule-wall-follower =
    Regel: Lass die rechte Hand an der Wand: Verlasse jedes Feld durch die Öffnung, die von dir aus am weitesten
    rechts liegt, und kehre nur in einer Sackgasse um. Gib auf, wenn du wieder mit derselben Blickrichtung in
    einem Feld stehst.
# After the rules of Dijkstra and A*. An edge is an edge of the graph.
how-to-update-costs =
    Addiere für jeden Nachbarn das Kantengewicht zu den Kosten dieses Feldes. Hat der Nachbar noch keine Kosten
    oder ist die Summe echt kleiner, erhält er diese Kosten, kommt von diesem Feld und wartet. Notiere gesenkte
    Kosten so: 9→7.
# A list follows each of these three sentences.
order-of-neighbors = Nimm die Nachbarn jedes Feldes in dieser Reihenfolge.
estimates = Die Schätzung ist die Zahl der Schritte zum Ziel, wenn es keine Wände gäbe.
costs-of-stairs = Auch die Treppen sind Kanten, mit diesen Kosten.
# Cells that came off the stack, but had been visited.
column-skipped = Entnommen und übersprungen
# The cell that this row visits.
column-visit = Besuch
# Its number of steps from the start.
column-steps = Schritte
# Its cost from the start.
column-cost = Kosten
column-estimate = Schätzung
# The cell that it comes from.
column-from = Von
column-new-costs = Neue oder gesenkte Kosten
# Which way the walker turned to get to this cell.
column-turn = Richtung dorthin
# The queue after this row's visit.
column-queue = Warteschlange danach, vorderstes Feld links
# These three are priority queues. The cell that is visited next is written first.
column-queue-by-total = Warteschlange danach, mit Gesamtwerten, nächstes Feld zuerst
column-queue-by-cost = Warteschlange danach, mit Kosten, nächstes Feld zuerst
column-queue-by-estimate = Warteschlange danach, mit Schätzungen, nächstes Feld zuerst
# These five fill the column of turns. The first row has no turn, and says this.
turn-the-start = Start
turn-right = rechts
turn-ahead = geradeaus
turn-left = links
turn-back = zurück
# The questions under the table. A blank follows each.
question-reaches-the-goal = Erreichst du das Ziel?
question-path = Gefundener Weg
# The cost of that path.
question-cost = Kosten
# The number of steps in that path.
question-steps = Schritte
# The replies on the answer page.
reply-yes = ja
reply-no = nein
# The path, and its cost or steps, if there is no path.
reply-none = entfällt

## A comparison of builders, or a race of solvers. Several mazes share the page, so keep these short.

# The names of the builders that are ordinary words, as headings. The solvers have their names above.
builder-backtracker = Backtracking
builder-hunt-and-kill = Jagen und Töten
builder-binary-tree = Binärbaum
# Recursive division.
builder-division = Rekursive Teilung
# The results stand under each maze, one to a line.
result-cells-visited =
    { $count ->
        [one] { $count } Feld besucht
       *[other] { $count } Felder besucht
    }
result-path-steps =
    { $count ->
        [one] Weg mit { $count } Schritt
       *[other] Weg mit { $count } Schritten
    }
# The cost of that path. It may follow the steps, after a comma.
result-path-cost = Kosten { $cost }
# Cells with only one passage.
result-dead-ends =
    { $count ->
        [one] { $count } Sackgasse
       *[other] { $count } Sackgassen
    }
# Passages that lead off the path.
result-wrong-turns =
    { $count ->
        [one] { $count } Abzweigung
       *[other] { $count } Abzweigungen
    }
# There is a way, but the algorithm stopped without finding it.
result-gave-up = hat aufgegeben
# After a bar of colors that begins at 0. The start is marked S in every language.
key-to-distances =
    { $count ->
        [one] { $count } Schritt von S
       *[other] { $count } Schritte von S
    }
