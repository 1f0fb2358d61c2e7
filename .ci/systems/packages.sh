# Sourced. The Debian packages that the checks need.
window_tools=(xvfb xdotool xclip x11-xkb-utils openbox weston imagemagick)
window_libraries=(mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2)
file_readers=(qpdf poppler-utils librsvg2-bin libxml2-utils fonts-droid-fallback fonts-urw-base35)
# The package with `jsc` has a version in its name on some releases, so a pattern finds it.
webkit=(webkit2gtk-driver '?name(^libjavascriptcoregtk.*-bin$) ?not(?virtual)' xauth)

install_packages() {
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}
