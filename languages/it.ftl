### Italian. The reader is addressed as "tu".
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
name = Nome
# Beside the entrance. A long word takes room from the maze.
start = Partenza
# Beside the exit. A long word takes room from the maze.
end = Arrivo
# In the heading, if the start is inside the maze.
start-at-the-dot = Parti da ●
# In the heading, if the goal is inside the maze.
end-at-the-star = Arriva a ★
# The heading of a puzzle.
maze-heading = Labirinto { $number }
# The task on an easy maze.
help-the-turtle = Aiuta la tartaruga a trovare la fragola!

## Floors

# Above the lowest floor.
ground-floor = Piano terra
# Above each higher floor. With more than three dimensions, $number is a list such as "1, 0".
floor = Piano { $number }
# The two ends of a staircase are in the same place on two floors.
key-to-stairs = Scale: ▲ sale di un piano e ▽ scende, nello stesso punto.
# The two ends of a staircase have the same number.
key-to-numbered-stairs = Scale: ▲ sale di un piano e ▽ scende, allo stesso numero.

## Mud and water

# The task on a maze with mud and several paths.
find-the-cheapest-path = Trova il percorso meno costoso. Quanto costa?
# The task on a maze with mud and only one path.
find-the-only-path = Trova il percorso. Quanto costa?
# After either task. A step from grass (1) to mud (5) costs 3.
cost-of-a-step = Ogni passo costa la media delle sue due caselle.
# The key has these three on one line. This one is for a plain white cell.
ground-grass = erba { $cost }
ground-mud = fango { $cost }
ground-water = acqua { $cost }

## Above an answer. Keep these short, because the heading and one remark share a line.

# The solution of the maze or the problem with this number.
answer-heading = Soluzione { $number }
# $page is the page of the puzzle.
answer-heading-in-a-book = Soluzione { $number } · pagina { $page }
# How many passages lead off the path. This describes the maze, and must not sound like a child's score.
side-branches =
    { $count ->
        [one] il percorso ha { $count } diramazione
       *[other] il percorso ha { $count } diramazioni
    }
# For a maze with several paths.
path-length =
    { $count ->
        [one] il percorso è di { $count } passo
       *[other] il percorso è di { $count } passi
    }
# For a maze with mud.
path-cost = il percorso costa { $cost }
# Walls cut the start off from the goal.
there-is-no-way = non c’è un percorso
# There is a way, but this algorithm misses it. $solver is one of the names below.
solver-finds-no-way = { $solver }: non riesce

## Books

# The title of a book that was given none.
book-title = Labirinti
# The subtitle, or the $amount in one of the three longer subtitles.
maze-count =
    { $count ->
        [one] { $count } labirinto
       *[other] { $count } labirinti
    }
# The same for a book of worksheets.
problem-count =
    { $count ->
        [one] { $count } esercizio
       *[other] { $count } esercizi
    }
subtitle-with-answers = { $amount } con soluzioni
# $first and $last are two of the levels below.
subtitle-with-levels = { $amount } dal livello { $first } al livello { $last }
subtitle-with-levels-and-answers = { $amount } dal livello { $first } al livello { $last }, con soluzioni
# The five levels, from the easiest. They also stand beside each maze's heading, with one to five stars.
level-kids = Bambini
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-expert = Esperto
# Above a line for the owner's name.
book-belongs-to = Questo libro appartiene a
# Under each puzzle.
answer-on-page = Soluzione a pagina { $page }
# The heading of the part at the back.
answers = Soluzioni
# On the last page, to any child.
well-done = Ottimo lavoro!

## The distances sheet

# The start has a 0 in it.
distances-task = Scrivi in ogni casella il numero minimo di passi per arrivarci dallo 0.
# After the task, if walls cut some cells off.
mark-unreachable-cells = Metti – dove non si può arrivare.
# Beside the heading of the answer: the largest number in any cell.
farthest-cell =
    { $count ->
        [one] distanza massima: { $count } passo
       *[other] distanza massima: { $count } passi
    }

## Both sheets with a table. They are for students of computer science, so use the terms of their textbooks.
## Each cell of the maze has a letter. A column's heading may take two short lines.

problem-heading = Esercizio { $number }
# The stack after this row's step.
column-stack = Pila risultante, con la cima a destra

## The carving sheet. The student makes a maze by backtracking, with printed rolls of a die.

carving-title = Costruzione con il backtracking
# $first is the letter of the first cell.
carving-task =
    Costruisci il labirinto indicato dai lanci del dado. All’inizio solo { $first } è visitata e solo { $first } è
    nella pila. Compila una riga per ogni lancio, come nella prima.
# Every detail of a rule matters, because the sheet has one right answer.
carving-rule =
    Regola: Estrai dalla pila finché la casella in cima non ha una vicina non visitata, e conta le estrazioni.
    Elenca le sue vicine non visitate in ordine alfabetico e contale fino al numero del dado, ricominciando alla
    fine dell’elenco: con B E, un 3 dà B. Apri un passaggio verso quella casella e mettila sulla pila. Ora è
    visitata.
carving-how-to-draw =
    Unisci nella griglia le lettere di ogni passaggio. Alla fine disegna tutti i muri che nessuna linea
    attraversa.
carving-floors-are-neighbors = Sono vicine anche le caselle nello stesso punto di due piani consecutivi.
# How many cells were taken off the stack.
column-pops = Estratte
# The cell on top of the stack.
column-top = Cima
# Its unvisited neighbors.
column-unvisited = Non visitate
# The number on the die.
column-roll = Dado
# The cell that the new passage leads to.
column-carve-to = Apri verso

## The trace sheet. The student follows a search algorithm by hand.
## A cell "waits" while it is in the queue or on the stack.

# The names of the algorithms, as headings.
solver-bfs = Ricerca in ampiezza
solver-dfs = Ricerca in profondità
solver-dijkstra = Algoritmo di Dijkstra
solver-astar = Algoritmo A*
# Greedy best-first search.
solver-greedy = Ricerca greedy
solver-wall-follower = Regola della mano destra
# The first sentence of the task. $start and $goal are letters.
search-task = Cerca un percorso da { $start } a { $goal }.
# One of these three sentences comes second.
begin-waiting = All’inizio solo { $start } è in attesa di visita.
begin-at-the-door = Parti da { $start }, con l’ingresso alle spalle.
begin-facing-up = Parti da { $start }, guardando verso la parte alta del foglio.
# The rest of the task.
search-how-to-fill-in =
    Compila una riga per ogni visita, come nella prima; alcune righe possono restare vuote. Fermati appena
    visiti { $goal }, prima di esaminare le sue vicine.
# Every detail of a rule matters, because the sheet has one right answer.
rule-bfs =
    Regola: Visita la casella in testa alla coda. Ogni vicina che non è mai stata in coda si aggiunge in fondo.
rule-dfs =
    Regola: Estrai la casella in cima alla pila e scartala se è già visitata. Altrimenti visitala e metti sulla
    pila ogni vicina non visitata, anche se è già nella pila. Una casella proviene dall’ultima che l’ha messa
    sulla pila.
rule-dijkstra = Regola: Visita la casella in attesa con il costo minore. A parità, la prima in ordine alfabetico.
rule-astar =
    Regola: Visita la casella in attesa con il totale minore (costo + stima). A parità, quella con la stima
    minore, poi la prima in ordine alfabetico.
rule-greedy =
    Regola: Visita la casella in attesa con la stima minore. A parità, la prima in ordine alfabetico. Ogni
    vicina che non è mai stata in coda entra in coda.
rule-wall-follower =
    Regola: Tieni la mano destra sul muro: esci da ogni casella dall’apertura più alla tua destra e torna
    indietro solo in un vicolo cieco. Rinuncia se ti ritrovi in una casella guardando nella stessa direzione.
# After the rules of Dijkstra and A*. An edge is an edge of the graph.
how-to-update-costs =
    Per ogni vicina, somma il peso dell’arco al costo di questa casella. Se la vicina non ha ancora un costo, o
    la somma è strettamente minore, prende quel costo, proviene da questa casella e va in attesa. Scrivi così un
    costo ridotto: 9→7.
# A list follows each of these three sentences.
order-of-neighbors = Considera le vicine di ogni casella in quest’ordine.
estimates = La stima è il numero di passi fino all’arrivo, ignorando i muri.
costs-of-stairs = Anche le scale sono archi, con questi costi.
# Cells that came off the stack, but had been visited.
column-skipped = Estratte e scartate
# The cell that this row visits.
column-visit = Visita
# Its number of steps from the start.
column-steps = Passi
# Its cost from the start.
column-cost = Costo
column-estimate = Stima
# The cell that it comes from.
column-from = Da
column-new-costs = Costi nuovi o ridotti
# Which way the walker turned to get to this cell.
column-turn = Direzione presa
# The queue after this row's visit.
column-queue = Coda risultante, con la testa a sinistra
# These three are priority queues. The cell that is visited next is written first.
column-queue-by-total = Coda risultante, con i totali, in ordine di uscita
column-queue-by-cost = Coda risultante, con i costi, in ordine di uscita
column-queue-by-estimate = Coda risultante, con le stime, in ordine di uscita
# These five fill the column of turns. The first row has no turn, and says this.
turn-the-start = partenza
turn-right = destra
turn-ahead = dritto
turn-left = sinistra
turn-back = indietro
# The questions under the table. A blank follows each.
question-reaches-the-goal = Raggiungi l’arrivo?
question-path = Percorso trovato
# The cost of that path.
question-cost = Costo
# The number of steps in that path.
question-steps = Passi
# The replies on the answer page.
reply-yes = sì
reply-no = no
# The path, and its cost or steps, if there is no path.
reply-none = nessuno

## A comparison of builders, or a race of solvers. Several mazes share the page, so keep these short.

# The names of the builders that are ordinary words, as headings. The solvers have their names above.
builder-backtracker = Backtracking
builder-hunt-and-kill = Caccia e uccidi
builder-binary-tree = Albero binario
# Recursive division.
builder-division = Divisione ricorsiva
# The results stand under each maze, one to a line.
result-cells-visited =
    { $count ->
        [one] { $count } casella visitata
       *[other] { $count } caselle visitate
    }
result-path-steps =
    { $count ->
        [one] percorso di { $count } passo
       *[other] percorso di { $count } passi
    }
# The cost of that path. It may follow the steps, after a comma.
result-path-cost = costo { $cost }
# Cells with only one passage.
result-dead-ends =
    { $count ->
        [one] { $count } vicolo cieco
       *[other] { $count } vicoli ciechi
    }
# Passages that lead off the path.
result-wrong-turns =
    { $count ->
        [one] { $count } diramazione
       *[other] { $count } diramazioni
    }
# There is a way, but the algorithm stopped without finding it.
result-gave-up = ha rinunciato
# After a bar of colors that begins at 0. The start is marked S in every language.
key-to-distances =
    { $count ->
        [one] { $count } passo da S
       *[other] { $count } passi da S
    }
