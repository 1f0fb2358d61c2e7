### Portuguese, in words that Brazil and Portugal share. The reader is addressed as "tu".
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
name = Nome
# Beside the entrance. A long word takes room from the maze.
start = Início
# Beside the exit. A long word takes room from the maze.
end = Fim
# In the heading, if the start is inside the maze.
start-at-the-dot = Início em ●
# In the heading, if the goal is inside the maze.
end-at-the-star = Fim em ★
# The heading of a puzzle.
maze-heading = Labirinto { $number }
# The task on an easy maze.
help-the-turtle = Ajuda a tartaruga a encontrar o morango!

## Floors

# Above the lowest floor.
ground-floor = Piso 0
# Above each higher floor. With more than three dimensions, $number is a list such as "1, 0".
floor = Piso { $number }
# The two ends of a staircase are in the same place on two floors.
key-to-stairs = Escadas: ▲ sobe um piso e ▽ desce, para o mesmo lugar.
# The two ends of a staircase have the same number.
key-to-numbered-stairs = Escadas: ▲ sobe um piso e ▽ desce, para o mesmo número.

## Mud and water

# The task on a maze with mud and several paths.
find-the-cheapest-path = Encontra o caminho mais barato. Quanto custa?
# The task on a maze with mud and only one path.
find-the-only-path = Encontra o caminho. Quanto custa?
# After either task. A step from grass (1) to mud (5) costs 3.
cost-of-a-step = Cada passo custa a média das duas casas que liga.
# The key has these three on one line. This one is for a plain white cell.
ground-grass = campo { $cost }
ground-mud = lama { $cost }
ground-water = água { $cost }

## Above an answer. Keep these short, because the heading and one remark share a line.

# The solution of the maze or the problem with this number.
answer-heading = Solução { $number }
# $page is the page of the puzzle.
answer-heading-in-a-book = Solução { $number } · página { $page }
# How many passages lead off the path. This describes the maze, and must not sound like a child's score.
side-branches =
    { $count ->
        [0] o caminho tem { $count } desvios
        [one] o caminho tem { $count } desvio
       *[other] o caminho tem { $count } desvios
    }
# For a maze with several paths.
path-length =
    { $count ->
        [0] este caminho tem { $count } passos
        [one] este caminho tem { $count } passo
       *[other] este caminho tem { $count } passos
    }
# For a maze with mud.
path-cost = o caminho custa { $cost }
# Walls cut the start off from the goal.
there-is-no-way = não há caminho
# There is a way, but this algorithm misses it. $solver is one of the names below.
solver-finds-no-way = { $solver }: sem sucesso

## Books

# The title of a book that was given none.
book-title = Labirintos
# The subtitle, or the $amount in one of the three longer subtitles.
maze-count =
    { $count ->
        [one] { $count } labirinto
       *[other] { $count } labirintos
    }
# The same for a book of worksheets.
problem-count =
    { $count ->
        [one] { $count } exercício
       *[other] { $count } exercícios
    }
subtitle-with-answers = { $amount } com soluções
# $first and $last are two of the levels below.
subtitle-with-levels = { $amount } do nível { $first } ao { $last }
subtitle-with-levels-and-answers = { $amount } do nível { $first } ao { $last }, com soluções
# The five levels, from the easiest. They also stand beside each maze's heading, with one to five stars.
level-kids = Infantil
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Especialista
# Above a line for the owner's name.
book-belongs-to = Este livro pertence a
# Under each puzzle.
answer-on-page = Solução na página { $page }
# The heading of the part at the back.
answers = Soluções
# On the last page, to any child.
well-done = Parabéns!

## The distances sheet

# The start has a 0 in it.
distances-task = Escreve em cada casa o menor número de passos para chegar lá a partir do 0.
# After the task, if walls cut some cells off.
mark-unreachable-cells = Escreve – onde não for possível chegar.
# Beside the heading of the answer: the largest number in any cell.
farthest-cell =
    { $count ->
        [0] distância máxima: { $count } passos
        [one] distância máxima: { $count } passo
       *[other] distância máxima: { $count } passos
    }

## Both sheets with a table. They are for students of computer science, so use the terms of their textbooks.
## Each cell of the maze has a letter. A column's heading may take two short lines.

problem-heading = Exercício { $number }
# The stack after this row's step.
column-stack = Pilha resultante, com o topo à direita

## The carving sheet. The student makes a maze by backtracking, with printed rolls of a die.

carving-title = Construção com retrocesso (backtracking)
# $first is the letter of the first cell.
carving-task =
    Constrói o labirinto indicado pelos lançamentos do dado. No início, só { $first } foi visitada e só { $first }
    está na pilha. Preenche uma linha por lançamento, como na primeira.
# Every detail of a rule matters, because the sheet has one right answer.
carving-rule =
    Regra: Desempilha até que a casa do topo tenha uma vizinha não visitada, e conta as casas desempilhadas.
    Anota as vizinhas não visitadas em ordem alfabética e conta-as até chegar ao número do dado, recomeçando
    quando a lista acabar: com B E, um 3 dá B. Abre uma passagem para essa casa e empilha-a. Ela fica visitada.
carving-how-to-draw =
    Liga no desenho as letras de cada passagem. No fim, desenha todas as paredes que nenhuma linha atravessa.
carving-floors-are-neighbors = As casas no mesmo lugar de dois pisos seguidos também são vizinhas.
# How many cells were taken off the stack.
column-pops = Retiradas
# The cell on top of the stack.
column-top = Topo
# Its unvisited neighbors.
column-unvisited = Não visitadas
# The number on the die.
column-roll = Dado
# The cell that the new passage leads to.
column-carve-to = Abrir para

## The trace sheet. The student follows a search algorithm by hand.
## A cell "waits" while it is in the queue or on the stack.

# The names of the algorithms, as headings.
solver-bfs = Busca em largura
solver-dfs = Busca em profundidade
solver-dijkstra = Algoritmo de Dijkstra
solver-astar = Algoritmo A*
# Greedy best-first search.
solver-greedy = Busca gulosa
solver-wall-follower = Regra da mão direita
# The first sentence of the task. $start and $goal are letters.
search-task = Procura um caminho de { $start } até { $goal }.
# One of these three sentences comes second.
begin-waiting = No início, só { $start } está em espera.
begin-at-the-door = Começa em { $start }, de costas para a entrada.
begin-facing-up = Começa em { $start }, olhando para o topo da página.
# The rest of the task.
search-how-to-fill-in =
    Preenche uma linha por visita, como na primeira; podem sobrar linhas. Termina assim que visitares { $goal },
    antes de examinar as vizinhas.
# Every detail of a rule matters, because the sheet has one right answer.
rule-bfs = Regra: Visita a primeira casa da fila. Cada vizinha que nunca esteve na fila entra no fim.
rule-dfs =
    Regra: Desempilha a casa do topo e ignora-a se já foi visitada. Caso contrário, visita-a e empilha cada
    vizinha não visitada, mesmo que já esteja na pilha. Uma casa vem da última que a empilhou.
rule-dijkstra = Regra: Visita a casa em espera de menor custo. Em caso de empate, a primeira em ordem alfabética.
rule-astar =
    Regra: Visita a casa em espera de menor total (custo + estimativa). Em caso de empate, a de menor estimativa
    e, depois, a primeira em ordem alfabética.
rule-greedy =
    Regra: Visita a casa em espera de menor estimativa. Em caso de empate, a primeira em ordem alfabética. Cada
    vizinha que nunca esteve na fila entra nela.
rule-wall-follower =
    Regra: Mantém a mão direita na parede: sai de cada casa pela abertura mais à direita e só volta para trás
    num beco sem saída. Desiste se voltares a estar numa casa olhando na mesma direção.
# After the rules of Dijkstra and A*. An edge is an edge of the graph.
how-to-update-costs =
    Para cada vizinha, soma o peso da aresta ao custo desta casa. Se a vizinha ainda não tem custo, ou se a soma
    é estritamente menor, ela recebe esse custo, vem desta casa e fica em espera. Escreve um custo reduzido
    assim: 9→7.
# A list follows each of these three sentences.
order-of-neighbors = Considera as vizinhas de cada casa nesta ordem.
estimates = A estimativa é o número de passos para chegar ao destino, ignorando as paredes.
costs-of-stairs = As escadas também são arestas, com estes custos.
# Cells that came off the stack, but had been visited.
column-skipped = Desempilhadas e ignoradas
# The cell that this row visits.
column-visit = Visita
# Its number of steps from the start.
column-steps = Passos
# Its cost from the start.
column-cost = Custo
column-estimate = Estimativa
# The cell that it comes from.
column-from = Vem de
column-new-costs = Custos novos ou reduzidos
# Which way the walker turned to get to this cell.
column-turn = Direção tomada
# The queue after this row's visit.
column-queue = Fila resultante, com a primeira à esquerda
# These three are priority queues. The cell that is visited next is written first.
column-queue-by-total = Fila resultante, com totais, em ordem de saída
column-queue-by-cost = Fila resultante, com custos, em ordem de saída
column-queue-by-estimate = Fila resultante, com estimativas, em ordem de saída
# These five fill the column of turns. The first row has no turn, and says this.
turn-the-start = início
turn-right = direita
turn-ahead = em frente
turn-left = esquerda
turn-back = para trás
# The questions under the table. A blank follows each.
question-reaches-the-goal = Chegas ao destino?
question-path = Caminho encontrado
# The cost of that path.
question-cost = Custo
# The number of steps in that path.
question-steps = Passos
# The replies on the answer page.
reply-yes = sim
reply-no = não
# The path, and its cost or steps, if there is no path.
reply-none = não há

## A comparison of builders, or a race of solvers. Several mazes share the page, so keep these short.

# The names of the builders that are ordinary words, as headings. The solvers have their names above.
builder-backtracker = Retrocesso
builder-hunt-and-kill = Caçar e matar
builder-binary-tree = Árvore binária
# Recursive division.
builder-division = Divisão recursiva
# The results stand under each maze, one to a line.
result-cells-visited =
    { $count ->
        [0] { $count } casas visitadas
        [one] { $count } casa visitada
       *[other] { $count } casas visitadas
    }
result-path-steps =
    { $count ->
        [0] caminho de { $count } passos
        [one] caminho de { $count } passo
       *[other] caminho de { $count } passos
    }
# The cost of that path. It may follow the steps, after a comma.
result-path-cost = custo { $cost }
# Cells with only one passage.
result-dead-ends =
    { $count ->
        [0] { $count } becos sem saída
        [one] { $count } beco sem saída
       *[other] { $count } becos sem saída
    }
# Passages that lead off the path.
result-wrong-turns =
    { $count ->
        [0] { $count } desvios
        [one] { $count } desvio
       *[other] { $count } desvios
    }
# There is a way, but the algorithm stopped without finding it.
result-gave-up = desistiu
# After a bar of colors that begins at 0. The start is marked S in every language.
key-to-distances =
    { $count ->
        [0] { $count } passos desde S
        [one] { $count } passo desde S
       *[other] { $count } passos desde S
    }
