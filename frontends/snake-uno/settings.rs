// How your parts are mounted, and which game they play. After a change, build and flash again.
Settings {
    // Watch the score scroll by. If it moves up or down, set `swap_axes`. If it then moves to the
    // right, set `reverse_x`. If it is upside down, set `reverse_y`.
    matrix: Mounting { swap_axes: false, reverse_x: false, reverse_y: false },

    // If pushing sideways moves the food up or down, set `swap_axes`. Then set `reverse_x` if left
    // and right are the wrong way round, and `reverse_y` if up and down are.
    stick: Mounting { swap_axes: false, reverse_x: false, reverse_y: false },

    // From 0, which is dim but not dark, to 15.
    brightness: 4,

    // Whether opposite edges join.
    wrap: false,

    // Whether the snake starts sluggish and can be outlasted.
    stages: false,
}
