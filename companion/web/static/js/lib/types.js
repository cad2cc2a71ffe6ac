// Types for the checker. Those that the box sends have the names and fields of its Structs; a test compares them.

/**
 * @typedef {{ isNode: true, tag: string, props: Props, children: VNode[], text?: string }} VNode
 * @typedef {VNode | string | number | boolean | null | undefined | Children} Child
 * @typedef {{ [index: number]: Child, length: number }} Children
 * @typedef {Record<string, any>} Props
 * @typedef {Record<string, any>} Values
 * @typedef {Event & { target: HTMLInputElement }} FieldEvent
 */

/**
 * @typedef {object} State Each page is sent only some of these parts.
 * @property {SharedView} table
 * @property {SeatView | null} seat
 * @property {PhoneView} phone
 * @property {HostView} host
 * @property {BoxView} box
 * @property {TrayView} tray
 * @property {PanelView} [panel]
 */

/**
 * @typedef {object} SharedView
 * @property {string | null} origin
 * @property {string} join_code
 * @property {boolean} saved
 * @property {string[]} taken
 * @property {GameView | null} game
 * @property {LobbyView} lobby
 */

/**
 * @template [View=any], [Summary=any]
 * @typedef {object} GameView
 * @property {number} id
 * @property {string} key
 * @property {string} title
 * @property {string[]} names
 * @property {number} serial
 * @property {number} question_serial
 * @property {boolean} over
 * @property {string[]} winners
 * @property {PromptView | null} prompt
 * @property {string | null} answerer
 * @property {NewsView[]} news
 * @property {SecretView | null} secret
 * @property {EndingView | null} ending
 * @property {TimeLeft | null} time_left
 * @property {StandingView[]} standings
 * @property {Summary} summary
 * @property {View} view
 */

/**
 * @typedef {object} PromptView
 * @property {string} id
 * @property {"notice" | "roll" | "yesno" | "tile" | "choose" | "many"} kind
 * @property {string} title
 * @property {string} text
 * @property {string | null} player
 * @property {string} press
 * @property {string} hold
 * @property {boolean} secret
 * @property {boolean} by_hand
 * @property {OptionView[]} options
 * @property {string[]} ticked
 */

/**
 * @typedef {{ value: string, label: string, detail: string }} OptionView
 * @typedef {{ kind: string, text: string, die: number, cue: string, is_headline: boolean }} NewsView
 * @typedef {{ is_shown: boolean, names: string[], on_phones: string[], can_join: boolean, can_rename: boolean }} LobbyView
 * @typedef {{ name: string, suggestion: string, can_claim: boolean }} NameClash
 * @typedef {{ title: string, waiting: string[], holder: string | null, box_for: string | null }} SecretView
 * @typedef {{ title: string, text: string, highlights: string[] }} EndingView
 * @typedef {{ name: string, text: string }} StandingView
 * @typedef {{ minutes: number, is_late: boolean, advice: string }} TimeLeft
 * @typedef {{ message: string, view: any }} GameReply
 * @typedef {{ name: string, label: string }} ActionView
 * @typedef {{ key: string, label: string, actions: ActionView[] }} MenuView
 * @typedef {{ note: string, requested: string | null, lobby_name: string | null }} PhoneView
 * @typedef {{ part: string, label: string, ok: boolean, detail: string }} HealthView
 * @typedef {{ prompt: PromptView, serial: number }} TagPromptView
 * @typedef {{ title: string, text: string, yes: string }} Confirmation
 */

/**
 * @typedef {object} SeatView
 * @property {string} name
 * @property {PromptView | null} prompt
 * @property {number} serial
 * @property {number} question_serial
 * @property {string} answer
 * @property {boolean} has_picks
 * @property {ActionView[]} actions
 */

/**
 * @typedef {object} WifiView
 * @property {[string, string] | null} hotspot
 * @property {number} devices
 * @property {boolean} is_crowded
 * @property {string[]} nearby
 * @property {string | null} joining
 * @property {string} problem
 * @property {string | null} lasting_origin
 */

/**
 * @typedef {object} HostView
 * @property {string | null} undo
 * @property {string | null} undo_turn
 * @property {MenuView[]} menus
 * @property {string[]} online
 * @property {string[]} requests
 * @property {HealthView[]} health
 * @property {string} network_trouble
 * @property {WifiView | null} wifi
 * @property {Record<string, number>} enrolled
 * @property {TagPromptView | null} enrolling
 * @property {Setting[]} settings
 * @property {number} revision
 */

/**
 * @typedef {{ words: string, language: string, covered: boolean, tune: [number, number[][]], speech: [number, string] }} BoxView
 * @typedef {{ tags: TrayTag[], blanks: string[], host_code: string }} TrayView
 * @typedef {{ uid: string, meaning: string, label: string }} TrayTag
 * @typedef {{ pixels: string, light: boolean, contrast: number }} PanelView
 */

/**
 * @typedef {{ game: string, players: Values[] } & Values} Draft A party as the New game form holds it.
 * @typedef {[deck: string, text: string, answer: string, effect: string]} Card
 * @typedef {{ games: GameChoices[], next_party: Draft | null, tag_sets: TagSetView[] }} ChoicesView
 * @typedef {{ name: string, party: Draft }} GroupView
 * @typedef {{ key: string, label: string, group: string, items: OptionView[], further: OptionView[] }} TagSetView
 * @typedef {{ key: string, name: string, has_answer: boolean, effects: Record<string, string>, takes_loose_questions: boolean }} Deck
 * @typedef {{ own: Card[], built_in: Card[] }} CardsView
 * @typedef {{ id: number, started: string, title: string, players: string[], result: string, has_thanks: boolean }} SavedGame
 * @typedef {{ minutes: number, long_minutes: number, advice: string[] }} Estimate
 */

/**
 * @typedef {object} GameChoices
 * @property {string} key
 * @property {string} title
 * @property {string} help
 * @property {Deck[]} decks
 * @property {GroupView[] | null} groups
 * @property {any} host_view
 */

/**
 * @typedef {object} Form
 * @property {number} fewest
 * @property {number} most
 * @property {Setting[]} fields
 * @property {Setting[]} player_fields
 * @property {Preset[]} presets
 * @property {string[]} warnings
 * @property {Fix[]} fixes
 * @property {[title: string, text: string][]} lay_out
 * @property {string} problem
 */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {"choice" | "number" | "switch" | "text"} kind
 * @property {Choice[]} choices
 * @property {number} low
 * @property {number} high
 * @property {any} default
 * @property {boolean} applies
 * @property {{ key: string, label: string } | null} group
 * @property {boolean} prominent
 * @property {string[]} resets
 */

/**
 * @typedef {{ value: any, label: string, help?: string }} Choice
 * @typedef {{ key: string, label: string, help: string, values: Values }} Preset
 * @typedef {{ problem: string, label: string, values: Values }} Fix
 */

/**
 * @typedef {object} HostTab
 * @property {string} key Its address is /host#key.
 * @property {string} title
 * @property {() => Child} view
 * @property {() => void} [enter]
 * @property {() => void} [leave]
 */

/**
 * @typedef {object} Sheet Something to print.
 * @property {string} key
 * @property {string} title
 * @property {boolean} [ticked] Whether it is chosen when the page opens.
 * @property {() => Child[]} pages With no pages, it is not offered.
 */

/**
 * @typedef {object} GameModule What a game adds to the pages. Each part is optional.
 * @property {(game: GameView) => Child} [stage] The picture of the table.
 * @property {(game: GameView) => Child} [standings] Who has what. Default: the words of `Rules.standings`.
 * @property {number} [mostBesideStage] With more players than this, the TV shrinks the stage for the standings. Default: 6.
 * @property {(game: GameView) => string} [subtitle] Beside the game's title on the TV.
 * @property {(game: GameView) => { view: Child, replaces: string[] } | null} [headline] Drawn in place of these kinds of news.
 * @property {(game: GameView, name: string) => string | undefined} [colour] A player's colour, as #rrggbb.
 * @property {(game: GameView, option: OptionView) => string | undefined} [optionDetail] The small print on an answer.
 * @property {(game: GameView) => boolean} [celebrates] Confetti before the game is over.
 * @property {(game: GameView, seat: SeatView) => Child} [phonePanel] Under a seated player's prompt.
 * @property {(game: GameView, seat: SeatView) => Child} [seatForm] Drawn in place of a seated player's prompt, unless it is null.
 * @property {() => Child} [phoneTools] At the foot of every phone's page, whichever game is open, or none.
 * @property {(game: GameView) => Child} [footnote] Under the prompt on the TV.
 * @property {HostTab[]} [hostTabs]
 * @property {(settings: Values, changed: () => void) => Child} [setUpPanel] For party keys that no declared field shows.
 * @property {Sheet[]} [sheets]
 * @property {(game: GameView, tags: TrayTag[], button: TagButton) => Child} [tray] Above the simulator's list of tags.
 */

/** @typedef {(classes: string, uid: string, label: string, face?: Child) => VNode} TagButton */
