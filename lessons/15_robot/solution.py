# Lesson 15: a robot with no map. One solution of many.

from turtle_maze import lesson
from turtle_maze.lesson import Robot


def follow_wall(robot: Robot) -> None:
    """Get out of a perfect maze, with the right hand on the wall."""
    while not robot.is_out():
        if not robot.wall_right():
            robot.turn_right()
            robot.forward()
        elif not robot.wall_ahead():
            robot.forward()
        else:
            robot.turn_left()


def count_turns(robot: Robot) -> None:
    """Get out of a maze with islands too."""
    # This is the number of left turns minus the number of right turns.
    # At 0, the hand is off the wall.
    turns = 0
    while not robot.is_out():
        if turns != 0 and not robot.wall_right():
            robot.turn_right()
            turns -= 1
            robot.forward()
        elif not robot.wall_ahead():
            robot.forward()
        else:
            robot.turn_left()
            turns += 1


lesson.robot(follow_wall, count_turns)
