# The box's wiring. A test fails if it disagrees with the defaults in companion/config.py.
options:
  fontname: DejaVu Sans
  color_mode: full

connectors:
  Raspberry Pi:
    type: 40-pin header
    notes: Pin 1 is at the SD card end, in the inner row.
    show_pincount: false
    pins: [1, 3, 5, 9, 17, 19, 20, 21, 22, 23, 24, 25, 29, 31, 36, 11, 13, 16, 14, 32, 34, 33, 30, 37, 39]
    pinlabels: [3V3, GPIO2, GPIO3, GND,
                3V3, GPIO10, GND, GPIO9, GPIO25, GPIO11, GPIO8,
                GND, GPIO5, GPIO6, GPIO16,
                GPIO17, GPIO27, GPIO23, GND,
                GPIO12, GND, GPIO13, GND, GPIO26, GND]
  OLED:
    type: 128x64, I2C
    notes: Boards differ in pin order. Go by the labels.
    show_pincount: false
    pins: [VCC, SDA, SCL, GND]
  RC522:
    type: Tag reader
    notes: 3.3 V only. Leave IRQ unconnected.
    show_pincount: false
    pins: [3.3V, MOSI, GND, MISO, RST, SCK, SDA]
  Knob:
    type: KY-040
    notes: 3.3 V only. It shares pin 1 with the OLED.
    show_pincount: false
    pins: ["+", GND, CLK, DT, SW]
  Buttons:
    type: Only the big one is needed
    notes: Each button's other tab goes to the common wire.
    show_pincount: false
    pins: [big, left, right, common]
  Piezo:
    type: Passive, optional
    notes: 220 ohms in the + lead.
    show_pincount: false
    pins: [plus, minus]
  LED:
    type: 5 mm, optional
    notes: 330 ohms in the anode (long) lead.
    show_pincount: false
    pins: [anode, cathode]
  Shutdown button:
    type: Optional
    show_pincount: false
    pins: [switch, common]

cables:
  display: {colors: [RD, BU, YE, BK], <<: &jumpers {show_name: false, show_wirecount: false, show_wirenumbers: false}}
  reader: {colors: [RD, OG, BK, GN, GY, VT, BN], <<: *jumpers}
  knob: {colors: [RD, BK, BU, GN, VT], <<: *jumpers}
  buttons: {colors: [GN, BU, YE, BK], <<: *jumpers}
  sound: {colors: [OG, BK], <<: *jumpers}
  light: {colors: [YE, BK], <<: *jumpers}
  shutdown: {colors: [GY, BK], <<: *jumpers}

connections:
  - [Raspberry Pi: [1, 3, 5, 9], display: [1-4], OLED: [VCC, SDA, SCL, GND]]
  - [Raspberry Pi: [17, 19, 20, 21, 22, 23, 24], reader: [1-7], RC522: [3.3V, MOSI, GND, MISO, RST, SCK, SDA]]
  - [Raspberry Pi: [1, 25, 29, 31, 36], knob: [1-5], Knob: ["+", GND, CLK, DT, SW]]
  - [Raspberry Pi: [11, 13, 16, 14], buttons: [1-4], Buttons: [big, left, right, common]]
  - [Raspberry Pi: [32, 34], sound: [1-2], Piezo: [plus, minus]]
  - [Raspberry Pi: [33, 30], light: [1-2], LED: [anode, cathode]]
  - [Raspberry Pi: [37, 39], shutdown: [1-2], Shutdown button: [switch, common]]
