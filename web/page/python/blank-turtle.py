# A turtle draws a square. Make it draw something of your own.

import turtle

monty = turtle.Turtle()
for _ in range(4):
    monty.forward(100)
    monty.left(90)

turtle.done()
