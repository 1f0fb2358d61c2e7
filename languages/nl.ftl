### Dutch. The reader is addressed as "je".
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
name = Naam
# Beside the entrance. A long word takes room from the maze.
start = Start
# Beside the exit. A long word takes room from the maze.
end = Einde
# In the heading, if the start is inside the maze.
start-at-the-dot = Start bij ●
# In the heading, if the goal is inside the maze.
end-at-the-star = Einde bij ★
# The heading of a puzzle.
maze-heading = Doolhof { $number }
# The task on an easy maze.
help-the-turtle = Help de schildpad de aardbei te vinden!

## Floors

# Above the lowest floor.
ground-floor = Begane grond
# Above each higher floor. With more than three dimensions, $number is a list such as "1, 0".
floor = Verdieping { $number }
# The two ends of a staircase are in the same place on two floors.
key-to-stairs = Trappen: ▲ gaat een verdieping omhoog en ▽ omlaag, naar dezelfde plek.
# The two ends of a staircase have the same number.
key-to-numbered-stairs = Trappen: ▲ gaat een verdieping omhoog en ▽ omlaag, naar hetzelfde nummer.

## Mud and water

# The task on a maze with mud and several paths.
find-the-cheapest-path = Zoek de goedkoopste route. Hoeveel kost die?
# The task on a maze with mud and only one path.
find-the-only-path = Zoek de route. Hoeveel kost die?
# After either task. A step from grass (1) to mud (5) costs 3.
cost-of-a-step = Een stap kost het gemiddelde van de twee vakjes.
# The key has these three on one line. This one is for a plain white cell.
ground-grass = gras { $cost }
ground-mud = modder { $cost }
ground-water = water { $cost }

## Above an answer. Keep these short, because the heading and one remark share a line.

# The solution of the maze or the problem with this number.
answer-heading = Oplossing { $number }
# $page is the page of the puzzle.
answer-heading-in-a-book = Oplossing { $number } · pagina { $page }
# How many passages lead off the path. This describes the maze, and must not sound like a child's score.
side-branches =
    { $count ->
        [one] de route heeft { $count } zijpad
       *[other] de route heeft { $count } zijpaden
    }
# For a maze with several paths.
path-length =
    { $count ->
        [one] deze route telt { $count } stap
       *[other] deze route telt { $count } stappen
    }
# For a maze with mud.
path-cost = de route kost { $cost }
# Walls cut the start off from the goal.
there-is-no-way = er is geen route
# There is a way, but this algorithm misses it. $solver is one of the names below.
solver-finds-no-way = { $solver }: lukt niet

## Books

# The title of a book that was given none.
book-title = Doolhoven
# The subtitle, or the $amount in one of the three longer subtitles.
maze-count =
    { $count ->
        [one] { $count } doolhof
       *[other] { $count } doolhoven
    }
# The same for a book of worksheets.
problem-count =
    { $count ->
        [one] { $count } opgave
       *[other] { $count } opgaven
    }
subtitle-with-answers = { $amount } met oplossingen
# $first and $last are two of the levels below.
subtitle-with-levels = { $amount } van niveau { $first } tot { $last }
subtitle-with-levels-and-answers = { $amount } van niveau { $first } tot { $last }, met oplossingen
# The five levels, from the easiest. They also stand beside each maze's heading, with one to five stars.
level-kids = Junior
level-easy = Makkelijk
level-medium = Gemiddeld
level-hard = Moeilijk
level-expert = Expert
# Above a line for the owner's name.
book-belongs-to = Dit boek is van
# Under each puzzle.
answer-on-page = Oplossing op pagina { $page }
# The heading of the part at the back.
answers = Oplossingen
# On the last page, to any child.
well-done = Goed gedaan!

## The distances sheet

# The start has a 0 in it.
distances-task = Schrijf in elk vakje het kleinste aantal stappen om er vanaf de 0 te komen.
# After the task, if walls cut some cells off.
mark-unreachable-cells = Zet – waar je niet kunt komen.
# Beside the heading of the answer: the largest number in any cell.
farthest-cell =
    { $count ->
        [one] grootste afstand: { $count } stap
       *[other] grootste afstand: { $count } stappen
    }

## Both sheets with a table. They are for students of computer science, so use the terms of their textbooks.
## Each cell of the maze has a letter. A column's heading may take two short lines.

problem-heading = Opgave { $number }
# The stack after this row's step.
column-stack = Stapel daarna, bovenste rechts

## The carving sheet. The student makes a maze by backtracking, with printed rolls of a die.

carving-title = Een doolhof maken met backtracking
# $first is the letter of the first cell.
carving-task =
    Maak het doolhof dat uit de worpen volgt. In het begin is alleen { $first } bezocht en ligt alleen { $first } op
    de stapel. Vul voor elke worp een rij in, zoals in de eerste rij.
# Every detail of a rule matters, because the sheet has one right answer.
carving-rule =
    Regel: Haal vakjes van de stapel tot het bovenste een onbezochte buur heeft, en tel hoeveel je er weghaalt.
    Noteer de onbezochte buren op alfabet en tel ze af tot het aantal ogen; begin aan het eind van de lijst
    opnieuw: bij B E geeft een 3 vakje B. Maak een doorgang naar dat vakje en leg het op de stapel. Het is nu
    bezocht.
carving-how-to-draw =
    Verbind in het rooster de letters van elke doorgang. Teken ten slotte elke muur waar geen lijn doorheen
    gaat.
carving-floors-are-neighbors = Vakjes op dezelfde plek op de volgende verdieping zijn ook buren.
# How many cells were taken off the stack.
column-pops = Weggehaald
# The cell on top of the stack.
column-top = Bovenste
# Its unvisited neighbors.
column-unvisited = Onbezocht
# The number on the die.
column-roll = Worp
# The cell that the new passage leads to.
column-carve-to = Doorgang naar

## The trace sheet. The student follows a search algorithm by hand.
## A cell "waits" while it is in the queue or on the stack.

# The names of the algorithms, as headings.
solver-bfs = Breedte-eerst zoeken
solver-dfs = Diepte-eerst zoeken
solver-dijkstra = Algoritme van Dijkstra
solver-astar = A*-algoritme
# Greedy best-first search.
solver-greedy = Gretig zoeken
solver-wall-follower = Rechterhandregel
# The first sentence of the task. $start and $goal are letters.
search-task = Zoek een route van { $start } naar { $goal }.
# One of these three sentences comes second.
begin-waiting = In het begin wacht alleen { $start } op een bezoek.
begin-at-the-door = Begin in { $start }, met je rug naar de ingang.
begin-facing-up = Begin in { $start }, met je gezicht naar de bovenkant van het blad.
# The rest of the task.
search-how-to-fill-in =
    Vul voor elk bezoek een rij in, zoals in de eerste rij; er kunnen rijen overblijven. Stop zodra je { $goal }
    bezoekt, voordat je naar de buren kijkt.
# Every detail of a rule matters, because the sheet has one right answer.
rule-bfs =
    Regel: Bezoek het voorste vakje van de wachtrij. Elke buur die nog nooit heeft gewacht, sluit achteraan aan.
rule-dfs =
    Regel: Haal het bovenste vakje van de stapel en sla het over als het al bezocht is. Bezoek het anders en leg
    elke onbezochte buur op de stapel, ook als die er al ligt. Een vakje komt van het vakje dat het als laatste
    op de stapel legde.
rule-dijkstra =
    Regel: Bezoek het wachtende vakje met de laagste kosten. Bij gelijke stand: het eerste in het alfabet.
rule-astar =
    Regel: Bezoek het wachtende vakje met het laagste totaal (kosten + schatting). Bij gelijke stand: de laagste
    schatting, daarna het eerste in het alfabet.
rule-greedy =
    Regel: Bezoek het wachtende vakje met de laagste schatting. Bij gelijke stand: het eerste in het alfabet.
    Elke buur die nog nooit heeft gewacht, komt in de wachtrij.
rule-wall-follower =
    Regel: Houd je rechterhand tegen de muur: verlaat elk vakje door de opening die voor jou het meest rechts
    ligt, en keer alleen om als het pad doodloopt. Geef op als je opnieuw met dezelfde kijkrichting in een vakje
    staat.
# After the rules of Dijkstra and A*. An edge is an edge of the graph.
how-to-update-costs =
    Tel voor elke buur het gewicht van de verbinding op bij de kosten van dit vakje. Heeft de buur nog geen
    kosten, of is de som strikt kleiner, dan krijgt hij die kosten, komt hij van dit vakje en wacht hij. Noteer
    verlaagde kosten zo: 9→7.
# A list follows each of these three sentences.
order-of-neighbors = Neem de buren van elk vakje in deze volgorde.
estimates = De schatting is het aantal stappen naar het doel als er geen muren waren.
costs-of-stairs = De trappen zijn ook verbindingen, met deze kosten.
# Cells that came off the stack, but had been visited.
column-skipped = Weggehaald en overgeslagen
# The cell that this row visits.
column-visit = Bezoek
# Its number of steps from the start.
column-steps = Stappen
# Its cost from the start.
column-cost = Kosten
column-estimate = Schatting
# The cell that it comes from.
column-from = Van
column-new-costs = Nieuwe of verlaagde kosten
# Which way the walker turned to get to this cell.
column-turn = Richting erheen
# The queue after this row's visit.
column-queue = Wachtrij daarna, voorste links
# These three are priority queues. The cell that is visited next is written first.
column-queue-by-total = Wachtrij daarna, met totalen, eerstvolgende voorop
column-queue-by-cost = Wachtrij daarna, met kosten, eerstvolgende voorop
column-queue-by-estimate = Wachtrij daarna, met schattingen, eerstvolgende voorop
# These five fill the column of turns. The first row has no turn, and says this.
turn-the-start = start
turn-right = rechts
turn-ahead = rechtdoor
turn-left = links
turn-back = terug
# The questions under the table. A blank follows each.
question-reaches-the-goal = Bereik je het doel?
question-path = Gevonden route
# The cost of that path.
question-cost = Kosten
# The number of steps in that path.
question-steps = Stappen
# The replies on the answer page.
reply-yes = ja
reply-no = nee
# The path, and its cost or steps, if there is no path.
reply-none = geen

## A comparison of builders, or a race of solvers. Several mazes share the page, so keep these short.

# The names of the builders that are ordinary words, as headings. The solvers have their names above.
builder-backtracker = Backtracking
builder-hunt-and-kill = Jagen en doden
builder-binary-tree = Binaire boom
# Recursive division.
builder-division = Recursief delen
# The results stand under each maze, one to a line.
result-cells-visited =
    { $count ->
        [one] { $count } vakje bezocht
       *[other] { $count } vakjes bezocht
    }
result-path-steps =
    { $count ->
        [one] route van { $count } stap
       *[other] route van { $count } stappen
    }
# The cost of that path. It may follow the steps, after a comma.
result-path-cost = kosten { $cost }
# Cells with only one passage.
result-dead-ends =
    { $count ->
        [one] { $count } doodlopend pad
       *[other] { $count } doodlopende paden
    }
# Passages that lead off the path.
result-wrong-turns =
    { $count ->
        [one] { $count } zijpad
       *[other] { $count } zijpaden
    }
# There is a way, but the algorithm stopped without finding it.
result-gave-up = heeft opgegeven
# After a bar of colors that begins at 0. The start is marked S in every language.
key-to-distances =
    { $count ->
        [one] { $count } stap vanaf S
       *[other] { $count } stappen vanaf S
    }
