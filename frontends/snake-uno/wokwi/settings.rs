// For the parts in diagram.json: Wokwi's joystick reads high when it is pushed left or up.
Settings {
    matrix: Mounting { swap_axes: false, reverse_x: false, reverse_y: false },
    stick: Mounting { swap_axes: false, reverse_x: true, reverse_y: true },
    brightness: 15,
    wrap: false,
    stages: false,
}
