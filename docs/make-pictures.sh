#!/usr/bin/env bash
# Makes the pictures of the docs and the lessons from the real programs. It needs what `.ci/run` installs.
set -euo pipefail
cd "$(dirname "$0")/.."
built=${CARGO_TARGET_DIR:-target}/debug

if [ -z "${ON_A_VIRTUAL_SCREEN:-}" ]; then
    cargo site
    (cd web && npx tsx tests/picture.ts && npx tsx tests/classroom/picture.ts)
    cargo build --bins --examples
    ON_A_VIRTUAL_SCREEN=1 WINIT_X11_SCALE_FACTOR=1 exec xvfb-run -a -s "-screen 0 1600x1000x24" "$0"
fi

for folder in lessons/[0-9]*; do
    "$built/examples/solution${folder:8:2}" --save "$folder/picture.png" --width 560
done
# These show several mazes side by side.
for folder in lessons/{12,14,15}_*; do
    "$built/examples/solution${folder:8:2}" --save "$folder/picture.png" --width 900
done
"$built/examples/seed42" --save docs/seed42.gif --width 600
"$built/examples/wade_or_walk" --save docs/race.png --width 1000

sheets=$(mktemp -d)
"$built/turtle-maze" save "$sheets/homework.pdf" --sheet trace --solver dijkstra --cols 4 --rows 3 --seed fri --answers
pdftoppm -gray -r 70 -png "$sheets/homework.pdf" "$sheets/page"
convert "$sheets"/page-*.png -bordercolor gray -border 1 +append -strip docs/worksheet.png

"$built/turtle-maze" save "$sheets/1.pdf" --level easy --shape hex --outline heart --seed 2 --name-line
"$built/turtle-maze" save "$sheets/2.pdf" --level easy --shape triangle --outline star --seed 1 --name-line
"$built/turtle-maze" save "$sheets/3.pdf" --level easy --outline-text Anna --seed 2
for page in "$sheets"/[1-3].pdf; do
    pdftoppm -r 200 -png -singlefile "$page" "$page"
done
convert "$sheets"/[1-3].pdf.png -resize x560 -bordercolor gray -border 1 +append -colors 128 -strip docs/paper.png
rm -r "$sheets"

# Arguments: the picture, what xdotool does first, then the program.
screenshot() {
    "${@:3}" &
    local window
    window=$(xdotool search --sync --onlyvisible --class nannou)
    # shellcheck disable=SC2086 # the actions are several words
    xdotool sleep 2 windowmove "$window" 0 0 windowfocus "$window" $2
    xdotool mousemove 1599 999 sleep 1
    import -window "$window" -strip "$1"
    kill $!
    wait
}

# A saved picture has no axes, and this lesson is about them. The crop leaves out the solution's code.
screenshot lessons/01_turtle/picture.png "key End" "$built/examples/solution01"
mogrify -crop 816x562+0+80 +repage -strip lessons/01_turtle/picture.png
screenshot docs/window.png "key --delay 100 Down Down Down Down Right Right Right Right Right Right Right Right" \
    "$built/examples/seed42" --paused
screenshot docs/watch.png "key --delay 100 --repeat 14 Right" "$built/examples/own_builder" --paused
screenshot docs/maker.png "" \
    "$built/turtle-maze" --level easy --seed friday --title "Room 12" --mazes 30 --name-line --answers
screenshot docs/edit.png "key e sleep 0.5 key Down" \
    "$built/turtle-maze" --cols 7 --rows 5 --seed 3 --loops 50 --mud 30 --solver dijkstra --mode watch
