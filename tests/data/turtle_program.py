"""Uses the turtle in the ways that classes do, and prints what it answers.

python-turtle-program.txt is what CPython printed, and the page must print the same. To record it again:

    xvfb-run python3 tests/data/turtle_program.py > tests/data/python-turtle-program.txt
"""

import random
import turtle
from turtle import *  # noqa: F403


def report(name, t):
    print(name, round(t.xcor(), 6), round(t.ycor(), 6), round(t.heading(), 6), t.isdown(), t.isvisible())


screen = turtle.Screen()
screen.setup(width=640, height=480)
screen.title("A test")
screen.bgcolor("light blue")
screen.tracer(0, 0)

t = turtle.Turtle(shape="turtle", visible=False)
t.speed("fastest")
for name, arguments in [
    ("fd", [50]), ("lt", [360 / 7]), ("bk", [12.5]), ("rt", [400]), ("back", [-3]), ("seth", [-45]), ("pu", []),
    ("setpos", [(10, 20)]), ("setposition", [[-5, 7]]), ("pd", []), ("setx", [3]), ("sety", [-4]), ("up", []),
    ("circle", [40, 135]), ("circle", [-25, -70]), ("circle", [30, 200, 3]), ("down", []), ("st", []), ("home", []),
]:  # fmt: skip
    getattr(t, name)(*arguments)
    report(name, t)
t.circle(radius=20, steps=5)
t.goto(x=30, y=40)
t.left(angle=10)
t.forward(distance=5)
t.setheading(to_angle=200)
report("keywords", t)

print(t.pos(), t.pos() + (1, 1), t.pos() - (1, 1), 2 * t.pos(), -t.pos(), t.pos().rotate(90), round(abs(t.pos()), 6))
print(t.speed(), t.pensize(), t.pencolor(), t.color(), t.shape(), t.shapesize(), screen.colormode(), screen.tracer())
t.width(4)
t.speed("slow")
t.shapesize(2, 0.5)
t.color("red", (1.0, 0.0, 1.0))
print(t.width(), t.speed(), t.turtlesize(), t.color(), screen.bgcolor(), screen.mode(), screen.getshapes())
screen.colormode(255)
t.color(10, 20, 30)
t.fillcolor("#ff8000")
print(t.pencolor(), t.fillcolor(), t.filling())
t.begin_fill()
t.dot()
t.dot("blue")
t.dot(9, 1, 2, 3)
t.write("Hello", align="center", font=("Arial", 16, "bold"))
print(t.filling(), isinstance(t.stamp(), int))
t.end_fill()
t.pen(pendown=False, pensize=7)
print(t.isdown(), t.pensize())

twin = t.clone()
twin.forward(100)
report("clone", twin)
print(round(t.distance(twin), 6), round(t.towards(twin), 6), round(t.towards(0, 0), 6), twin.pencolor())
twin.radians()
twin.left(1)
report("radians", twin)
twin.degrees(400)
twin.circle(10, 100)
report("gradians", twin)
t.reset()
report("reset", t)


class Walker(turtle.Turtle):
    def __init__(self, step):
        turtle.Turtle.__init__(self)
        self.step = step


random.seed(42)
walker = Walker(7)
for lap in range(10):
    for _ in range(50):
        walker.right(random.randint(-180, 180))
        walker.forward(walker.step * random.random())
    report(f"lap {lap}", walker)

forward(25)  # noqa: F405
turtle.left(30)
turtle.circle(10, 45)
report("module", turtle)
print(len(screen.turtles()))
screen.update()
turtle.bye()
