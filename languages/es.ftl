### Spanish. The reader is addressed as "tú".
### A language model made this translation, and no native speaker has read it.
### The format is Fluent. docs/languages.md says how to correct a translation or add one.

## Numbers and lists

# What stands between groups of three digits, as in 1,234.
thousands-separator = { "\u202F" }
# One item of a list on a worksheet, such as "A: 3". $cell names a cell or a staircase.
list-item = { $cell }: { $value }
# What stands between two such items.
list-separator = ;

## Around a maze. Children of six read these.

# Before the line on which a child writes their name.
name = Nombre
# Beside the entrance. A long word takes room from the maze.
start = Inicio
# Beside the exit. A long word takes room from the maze.
end = Meta
# In the heading, if the start is inside the maze.
start-at-the-dot = Inicio en ●
# In the heading, if the goal is inside the maze.
end-at-the-star = Meta en ★
# The heading of a puzzle.
maze-heading = Laberinto { $number }
# The task on an easy maze.
help-the-turtle = ¡Ayuda a la tortuga a encontrar la fresa!

## Floors

# Above the lowest floor.
ground-floor = Planta baja
# Above each higher floor. With more than three dimensions, $number is a list such as "1, 0".
floor = Planta { $number }
# The two ends of a staircase are in the same place on two floors.
key-to-stairs = Escaleras: ▲ sube una planta y ▽ baja, al mismo lugar.
# The two ends of a staircase have the same number.
key-to-numbered-stairs = Escaleras: ▲ sube una planta y ▽ baja, al mismo número.

## Mud and water

# The task on a maze with mud and several paths.
find-the-cheapest-path = Encuentra el camino más barato. ¿Cuánto cuesta?
# The task on a maze with mud and only one path.
find-the-only-path = Encuentra el camino. ¿Cuánto cuesta?
# After either task. A step from grass (1) to mud (5) costs 3.
cost-of-a-step = Cada paso cuesta la media de sus dos casillas.
# The key has these three on one line. This one is for a plain white cell.
ground-grass = hierba { $cost }
ground-mud = barro { $cost }
ground-water = agua { $cost }

## Above an answer. Keep these short, because the heading and one remark share a line.

# The solution of the maze or the problem with this number.
answer-heading = Solución { $number }
# $page is the page of the puzzle.
answer-heading-in-a-book = Solución { $number } · página { $page }
# How many passages lead off the path. This describes the maze, and must not sound like a child's score.
side-branches =
    { $count ->
        [one] el camino tiene { $count } desvío
       *[other] el camino tiene { $count } desvíos
    }
# For a maze with several paths.
path-length =
    { $count ->
        [one] este camino tiene { $count } paso
       *[other] este camino tiene { $count } pasos
    }
# For a maze with mud.
path-cost = el camino cuesta { $cost }
# Walls cut the start off from the goal.
there-is-no-way = no hay camino
# There is a way, but this algorithm misses it. $solver is one of the names below.
solver-finds-no-way = { $solver }: sin éxito

## Books

# The title of a book that was given none.
book-title = Laberintos
# The subtitle, or the $amount in one of the three longer subtitles.
maze-count =
    { $count ->
        [one] { $count } laberinto
       *[other] { $count } laberintos
    }
# The same for a book of worksheets.
problem-count =
    { $count ->
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
subtitle-with-answers = { $amount } con soluciones
# $first and $last are two of the levels below.
subtitle-with-levels = { $amount } del nivel { $first } al { $last }
subtitle-with-levels-and-answers = { $amount } del nivel { $first } al { $last }, con soluciones
# The five levels, from the easiest. They also stand beside each maze's heading, with one to five stars.
level-kids = Infantil
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
# Above a line for the owner's name.
book-belongs-to = Este libro pertenece a
# Under each puzzle.
answer-on-page = Solución en la página { $page }
# The heading of the part at the back.
answers = Soluciones
# On the last page, to any child.
well-done = ¡Muy bien!

## The distances sheet

# The start has a 0 in it.
distances-task = Escribe en cada casilla el menor número de pasos para llegar a ella desde el 0.
# After the task, if walls cut some cells off.
mark-unreachable-cells = Pon – donde no se pueda llegar.
# Beside the heading of the answer: the largest number in any cell.
farthest-cell =
    { $count ->
        [one] distancia máxima: { $count } paso
       *[other] distancia máxima: { $count } pasos
    }

## Both sheets with a table. They are for students of computer science, so use the terms of their textbooks.
## Each cell of the maze has a letter. A column's heading may take two short lines.

problem-heading = Ejercicio { $number }
# The stack after this row's step.
column-stack = Pila resultante, con la cima a la derecha

## The carving sheet. The student makes a maze by backtracking, with printed rolls of a die.

carving-title = Construcción con vuelta atrás (backtracking)
# $first is the letter of the first cell.
carving-task =
    Construye el laberinto que indican las tiradas del dado. Al principio solo { $first } está visitada y solo
    { $first } está en la pila. Completa una fila por tirada, como en la primera.
# Every detail of a rule matters, because the sheet has one right answer.
carving-rule =
    Regla: Desapila hasta que la casilla de la cima tenga una vecina sin visitar, y cuenta cuántas desapilas.
    Anota sus vecinas sin visitar en orden alfabético y cuéntalas hasta llegar al número del dado, volviendo a
    empezar al final de la lista: con B E, un 3 da B. Abre un pasillo hasta esa casilla y apílala. Ya está
    visitada.
carving-how-to-draw =
    Une en la cuadrícula las letras de cada pasillo. Al final, dibuja todas las paredes que no cruce ninguna
    línea.
carving-floors-are-neighbors = También son vecinas las casillas que están en el mismo lugar de plantas contiguas.
# How many cells were taken off the stack.
column-pops = Desapiladas
# The cell on top of the stack.
column-top = Cima
# Its unvisited neighbors.
column-unvisited = Sin visitar
# The number on the die.
column-roll = Dado
# The cell that the new passage leads to.
column-carve-to = Abrir hacia

## The trace sheet. The student follows a search algorithm by hand.
## A cell "waits" while it is in the queue or on the stack.

# The names of the algorithms, as headings.
solver-bfs = Búsqueda en anchura
solver-dfs = Búsqueda en profundidad
solver-dijkstra = Algoritmo de Dijkstra
solver-astar = Algoritmo A*
# Greedy best-first search.
solver-greedy = Búsqueda voraz
solver-wall-follower = Regla de la mano derecha
# The first sentence of the task. $start and $goal are letters.
search-task = Busca un camino de { $start } a { $goal }.
# One of these three sentences comes second.
begin-waiting = Al principio solo { $start } está pendiente de visitar.
begin-at-the-door = Empieza en { $start }, de espaldas a la entrada.
begin-facing-up = Empieza en { $start }, mirando hacia la parte de arriba de la hoja.
# The rest of the task.
search-how-to-fill-in =
    Completa una fila por visita, como en la primera; puede que sobren filas. Detente en cuanto visites { $goal },
    antes de mirar sus vecinas.
# Every detail of a rule matters, because the sheet has one right answer.
rule-bfs =
    Regla: Visita la primera casilla de la cola. Cada vecina que nunca haya estado en la cola se añade al final.
rule-dfs =
    Regla: Desapila la casilla de la cima y descártala si ya está visitada. Si no, visítala y apila cada vecina
    sin visitar, aunque ya esté en la pila. Una casilla viene de la última que la apiló.
rule-dijkstra = Regla: Visita la casilla pendiente de menor coste. Si hay empate, la primera en orden alfabético.
rule-astar =
    Regla: Visita la casilla pendiente de menor total (coste + estimación). Si hay empate, la de menor
    estimación y, después, la primera en orden alfabético.
rule-greedy =
    Regla: Visita la casilla pendiente de menor estimación. Si hay empate, la primera en orden alfabético. Cada
    vecina que nunca haya estado en la cola se añade a ella.
rule-wall-follower =
    Regla: Mantén la mano derecha en la pared: sal de cada casilla por la abertura que quede más a tu derecha y
    retrocede solo en un callejón sin salida. Abandona si vuelves a estar en una casilla mirando en la misma
    dirección.
# After the rules of Dijkstra and A*. An edge is an edge of the graph.
how-to-update-costs =
    Para cada vecina, suma el peso de la arista al coste de esta casilla. Si la vecina aún no tiene coste, o la
    suma es estrictamente menor, toma ese coste, viene de esta casilla y queda pendiente. Escribe un coste
    reducido así: 9→7.
# A list follows each of these three sentences.
order-of-neighbors = Toma las vecinas de cada casilla en este orden.
estimates = La estimación es el número de pasos hasta la meta si no hubiera paredes.
costs-of-stairs = Las escaleras también son aristas, con estos costes.
# Cells that came off the stack, but had been visited.
column-skipped = Desapiladas y descartadas
# The cell that this row visits.
column-visit = Visita
# Its number of steps from the start.
column-steps = Pasos
# Its cost from the start.
column-cost = Coste
column-estimate = Estimación
# The cell that it comes from.
column-from = Viene de
column-new-costs = Costes nuevos o reducidos
# Which way the walker turned to get to this cell.
column-turn = Giro para llegar
# The queue after this row's visit.
column-queue = Cola resultante, con la primera a la izquierda
# These three are priority queues. The cell that is visited next is written first.
column-queue-by-total = Cola resultante, con totales, en orden de salida
column-queue-by-cost = Cola resultante, con costes, en orden de salida
column-queue-by-estimate = Cola resultante, con estimaciones, en orden de salida
# These five fill the column of turns. The first row has no turn, and says this.
turn-the-start = inicio
turn-right = derecha
turn-ahead = recto
turn-left = izquierda
turn-back = atrás
# The questions under the table. A blank follows each.
question-reaches-the-goal = ¿Llegas a la meta?
question-path = Camino encontrado
# The cost of that path.
question-cost = Coste
# The number of steps in that path.
question-steps = Pasos
# The replies on the answer page.
reply-yes = sí
reply-no = no
# The path, and its cost or steps, if there is no path.
reply-none = no hay

## A comparison of builders, or a race of solvers. Several mazes share the page, so keep these short.

# The names of the builders that are ordinary words, as headings. The solvers have their names above.
builder-backtracker = Vuelta atrás
builder-hunt-and-kill = Cazar y matar
builder-binary-tree = Árbol binario
# Recursive division.
builder-division = División recursiva
# The results stand under each maze, one to a line.
result-cells-visited =
    { $count ->
        [one] { $count } casilla visitada
       *[other] { $count } casillas visitadas
    }
result-path-steps =
    { $count ->
        [one] camino de { $count } paso
       *[other] camino de { $count } pasos
    }
# The cost of that path. It may follow the steps, after a comma.
result-path-cost = coste { $cost }
# Cells with only one passage.
result-dead-ends =
    { $count ->
        [one] { $count } callejón sin salida
       *[other] { $count } callejones sin salida
    }
# Passages that lead off the path.
result-wrong-turns =
    { $count ->
        [one] { $count } desvío
       *[other] { $count } desvíos
    }
# There is a way, but the algorithm stopped without finding it.
result-gave-up = abandonó
# After a bar of colors that begins at 0. The start is marked S in every language.
key-to-distances =
    { $count ->
        [one] { $count } paso desde S
       *[other] { $count } pasos desde S
    }
