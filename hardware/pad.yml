# The USB pad's wiring. A test fails if it disagrees with firmware/pad/pins.py.
options:
  fontname: DejaVu Sans
  color_mode: full

connectors:
  Pico:
    type: Raspberry Pi Pico or Pico 2
    notes: From above, USB at the top, pin 1 is top left.
    show_pincount: false
    pins: [36, 25, 23, 21, 26, 24, 22, 20, 18, 14, 13]
    pinlabels: [3V3, GP19, GND, GP16, GP20, GP18, GP17, GP15, GND, GP10, GND]
  RC522:
    type: Tag reader
    notes: 3.3 V only. Leave IRQ unconnected.
    show_pincount: false
    pins: [3.3V, MOSI, GND, MISO, RST, SCK, SDA]
  Button:
    show_pincount: false
    pins: [switch, common]
  LED:
    type: 5 mm
    notes: 330 ohms in the anode (long) lead.
    show_pincount: false
    pins: [anode, cathode]

cables:
  reader: {colors: [RD, OG, BK, GN, GY, VT, BN], <<: &jumpers {show_name: false, show_wirecount: false, show_wirenumbers: false}}
  button: {colors: [GN, BK], <<: *jumpers}
  light: {colors: [YE, BK], <<: *jumpers}

connections:
  - [Pico: [36, 25, 23, 21, 26, 24, 22], reader: [1-7], RC522: [3.3V, MOSI, GND, MISO, RST, SCK, SDA]]
  - [Pico: [20, 18], button: [1-2], Button: [switch, common]]
  - [Pico: [14, 13], light: [1-2], LED: [anode, cathode]]
