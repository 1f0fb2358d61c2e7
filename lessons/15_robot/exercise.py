# Lesson 15: a robot with no map.

from turtle_maze import lesson
from turtle_maze.lesson import Robot


def follow_wall(robot: Robot) -> None:
    """Get out of a perfect maze, with the right hand on the wall."""
    while not robot.is_out():
        # TODO, step 1: where the wall on the right ends, go around
        # its corner.
        if not robot.wall_ahead():
            robot.forward()
        else:
            robot.turn_left()


def count_turns(robot: Robot) -> None:
    """Get out of a maze with islands too."""
    # TODO, step 2: first watch this fail. Then put a loop here that
    # counts its turns.
    follow_wall(robot)


lesson.robot(follow_wall, count_turns)
