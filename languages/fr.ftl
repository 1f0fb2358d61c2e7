### French. The reader is addressed as "tu". A no-break space goes before : ; ! and ?
### A language model made this translation, and no native speaker has read it.
### The format is Fluent. docs/languages.md says how to correct a translation or add one.

## Numbers and lists

# What stands between groups of three digits, as in 1,234.
thousands-separator = { "\u202F" }
# One item of a list on a worksheet, such as "A: 3". $cell names a cell or a staircase.
list-item = { $cell } : { $value }
# What stands between two such items.
list-separator = { "\u202F" };

## Around a maze. Children of six read these.

# Before the line on which a child writes their name.
name = Prénom
# Beside the entrance. A long word takes room from the maze.
start = Départ
# Beside the exit. A long word takes room from the maze.
end = Arrivée
# In the heading, if the start is inside the maze.
start-at-the-dot = Départ : ●
# In the heading, if the goal is inside the maze.
end-at-the-star = Arrivée : ★
# The heading of a puzzle.
maze-heading = Labyrinthe { $number }
# The task on an easy maze.
help-the-turtle = Aide la tortue à trouver la fraise !

## Floors

# Above the lowest floor.
ground-floor = Rez-de-chaussée
# Above each higher floor. With more than three dimensions, $number is a list such as "1, 0".
floor = Étage { $number }
# The two ends of a staircase are in the same place on two floors.
key-to-stairs = Escaliers : ▲ monte d’un étage et ▽ descend, au même endroit.
# The two ends of a staircase have the same number.
key-to-numbered-stairs = Escaliers : ▲ monte d’un étage et ▽ descend, au même numéro.

## Mud and water

# The task on a maze with mud and several paths.
find-the-cheapest-path = Trouve le chemin le moins cher. Combien coûte-t-il ?
# The task on a maze with mud and only one path.
find-the-only-path = Trouve le chemin. Combien coûte-t-il ?
# After either task. A step from grass (1) to mud (5) costs 3.
cost-of-a-step = Un pas coûte la moyenne de ses deux cases.
# The key has these three on one line. This one is for a plain white cell.
ground-grass = herbe { $cost }
ground-mud = boue { $cost }
ground-water = eau { $cost }

## Above an answer. Keep these short, because the heading and one remark share a line.

# The solution of the maze or the problem with this number.
answer-heading = Solution { $number }
# $page is the page of the puzzle.
answer-heading-in-a-book = Solution { $number } · page { $page }
# How many passages lead off the path. This describes the maze, and must not sound like a child's score.
side-branches =
    { $count ->
        [one] le chemin a { $count } bifurcation
       *[other] le chemin a { $count } bifurcations
    }
# For a maze with several paths.
path-length = ce chemin fait { $count } pas
# For a maze with mud.
path-cost = le chemin coûte { $cost }
# Walls cut the start off from the goal.
there-is-no-way = il n’y a pas de chemin
# There is a way, but this algorithm misses it. $solver is one of the names below.
solver-finds-no-way = { $solver } : échec

## Books

# The title of a book that was given none.
book-title = Labyrinthes
# The subtitle, or the $amount in one of the three longer subtitles.
maze-count =
    { $count ->
        [one] { $count } labyrinthe
       *[other] { $count } labyrinthes
    }
# The same for a book of worksheets.
problem-count =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
subtitle-with-answers = { $amount } avec solutions
# $first and $last are two of the levels below.
subtitle-with-levels = { $amount } du niveau { $first } au niveau { $last }
subtitle-with-levels-and-answers = { $amount } du niveau { $first } au niveau { $last }, avec solutions
# The five levels, from the easiest. They also stand beside each maze's heading, with one to five stars.
level-kids = Enfant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
# Above a line for the owner's name.
book-belongs-to = Ce livre appartient à
# Under each puzzle.
answer-on-page = Solution page { $page }
# The heading of the part at the back.
answers = Solutions
# On the last page, to any child.
well-done = Bravo !

## The distances sheet

# The start has a 0 in it.
distances-task = Écris dans chaque case le plus petit nombre de pas pour y arriver depuis le 0.
# After the task, if walls cut some cells off.
mark-unreachable-cells = Mets – là où on ne peut pas aller.
# Beside the heading of the answer: the largest number in any cell.
farthest-cell = distance maximale : { $count } pas

## Both sheets with a table. They are for students of computer science, so use the terms of their textbooks.
## Each cell of the maze has a letter. A column's heading may take two short lines.

problem-heading = Exercice { $number }
# The stack after this row's step.
column-stack = Pile obtenue, sommet à droite

## The carving sheet. The student makes a maze by backtracking, with printed rolls of a die.

carving-title = Construction par retour sur trace
# $first is the letter of the first cell.
carving-task =
    Construis le labyrinthe donné par les lancers de dé. Au début, seule la case { $first } est visitée, et la
    pile ne contient que { $first }. Remplis une ligne par lancer, sur le modèle de la première.
# Every detail of a rule matters, because the sheet has one right answer.
carving-rule =
    Règle : Dépile jusqu’à ce que la case au sommet ait une voisine non visitée, et compte les cases dépilées.
    Note ses voisines non visitées par ordre alphabétique, puis compte-les jusqu’à la valeur du dé, en repartant
    du début à la fin de la liste : avec B E, un 3 donne B. Ouvre un passage vers cette case et empile-la. Elle
    est alors visitée.
carving-how-to-draw =
    Dans la grille, relie les lettres de chaque passage. À la fin, trace tous les murs qu’aucun trait ne
    traverse.
carving-floors-are-neighbors = Les cases situées au même endroit à deux étages consécutifs sont aussi voisines.
# How many cells were taken off the stack.
column-pops = Dépilées
# The cell on top of the stack.
column-top = Sommet
# Its unvisited neighbors.
column-unvisited = Non visitées
# The number on the die.
column-roll = Dé
# The cell that the new passage leads to.
column-carve-to = Ouvrir vers

## The trace sheet. The student follows a search algorithm by hand.
## A cell "waits" while it is in the queue or on the stack.

# The names of the algorithms, as headings.
solver-bfs = Parcours en largeur
solver-dfs = Parcours en profondeur
solver-dijkstra = Algorithme de Dijkstra
solver-astar = Algorithme A*
# Greedy best-first search.
solver-greedy = Recherche gloutonne
solver-wall-follower = Règle de la main droite
# The first sentence of the task. $start and $goal are letters.
search-task = Cherche un chemin de { $start } à { $goal }.
# One of these three sentences comes second.
begin-waiting = Au début, seule la case { $start } est en attente.
begin-at-the-door = Commence en { $start }, dos à l’entrée.
begin-facing-up = Commence en { $start }, face au haut de la page.
# The rest of the task.
search-how-to-fill-in =
    Remplis une ligne par visite, sur le modèle de la première ; il peut rester des lignes vides. Arrête-toi dès
    que tu visites { $goal }, avant d’examiner ses voisines.
# Every detail of a rule matters, because the sheet has one right answer.
rule-bfs = Règle : Visite la case en tête de file. Chaque voisine qui n’a jamais été dans la file s’ajoute à la fin.
rule-dfs =
    Règle : Dépile la case au sommet, et ignore-la si elle est déjà visitée. Sinon, visite-la et empile chaque
    voisine non visitée, même si elle est déjà dans la pile. Une case vient de la dernière case qui l’a empilée.
rule-dijkstra =
    Règle : Visite la case en attente de plus petit coût. En cas d’égalité, prends la première dans l’ordre
    alphabétique.
rule-astar =
    Règle : Visite la case en attente de plus petit total (coût + estimation). En cas d’égalité, prends la plus
    petite estimation, puis la première dans l’ordre alphabétique.
rule-greedy =
    Règle : Visite la case en attente de plus petite estimation. En cas d’égalité, prends la première dans
    l’ordre alphabétique. Chaque voisine qui n’a jamais été dans la file y entre.
rule-wall-follower =
    Règle : Garde la main droite sur le mur : quitte chaque case par l’ouverture la plus à ta droite, et ne fais
    demi-tour que dans une impasse. Abandonne si tu te retrouves dans une case en regardant dans la même
    direction.
# After the rules of Dijkstra and A*. An edge is an edge of the graph.
how-to-update-costs =
    Pour chaque voisine, ajoute le poids de l’arête au coût de la case visitée. Si la voisine n’a pas encore de
    coût, ou si la somme est strictement inférieure, elle prend ce coût, vient de cette case et est mise en
    attente. Note un coût réduit ainsi : 9→7.
# A list follows each of these three sentences.
order-of-neighbors = Prends les voisines de chaque case dans cet ordre.
estimates = L’estimation est le nombre de pas jusqu’à l’arrivée, sans tenir compte des murs.
costs-of-stairs = Les escaliers sont aussi des arêtes, avec les coûts suivants.
# Cells that came off the stack, but had been visited.
column-skipped = Dépilées et ignorées
# The cell that this row visits.
column-visit = Visite
# Its number of steps from the start.
column-steps = Pas
# Its cost from the start.
column-cost = Coût
column-estimate = Estimation
# The cell that it comes from.
column-from = Vient de
column-new-costs = Coûts nouveaux ou réduits
# Which way the walker turned to get to this cell.
column-turn = Direction prise
# The queue after this row's visit.
column-queue = File obtenue, tête à gauche
# These three are priority queues. The cell that is visited next is written first.
column-queue-by-total = File obtenue, avec les totaux, dans l’ordre de sortie
column-queue-by-cost = File obtenue, avec les coûts, dans l’ordre de sortie
column-queue-by-estimate = File obtenue, avec les estimations, dans l’ordre de sortie
# These five fill the column of turns. The first row has no turn, and says this.
turn-the-start = départ
turn-right = à droite
turn-ahead = tout droit
turn-left = à gauche
turn-back = demi-tour
# The questions under the table. A blank follows each.
question-reaches-the-goal = Atteins-tu l’arrivée ?
question-path = Chemin trouvé
# The cost of that path.
question-cost = Coût
# The number of steps in that path.
question-steps = Nombre de pas
# The replies on the answer page.
reply-yes = oui
reply-no = non
# The path, and its cost or steps, if there is no path.
reply-none = aucun

## A comparison of builders, or a race of solvers. Several mazes share the page, so keep these short.

# The names of the builders that are ordinary words, as headings. The solvers have their names above.
builder-backtracker = Retour sur trace
builder-hunt-and-kill = Chasser et tuer
builder-binary-tree = Arbre binaire
# Recursive division.
builder-division = Division récursive
# The results stand under each maze, one to a line.
result-cells-visited =
    { $count ->
        [one] { $count } case visitée
       *[other] { $count } cases visitées
    }
result-path-steps = chemin de { $count } pas
# The cost of that path. It may follow the steps, after a comma.
result-path-cost = coût { $cost }
# Cells with only one passage.
result-dead-ends =
    { $count ->
        [one] { $count } impasse
       *[other] { $count } impasses
    }
# Passages that lead off the path.
result-wrong-turns =
    { $count ->
        [one] { $count } bifurcation
       *[other] { $count } bifurcations
    }
# There is a way, but the algorithm stopped without finding it.
result-gave-up = a abandonné
# After a bar of colors that begins at 0. The start is marked S in every language.
key-to-distances = { $count } pas depuis S
