"""The 27 cards."""

from moonmoot.engine.guide import FaceCard

_ICONS = {
    "weapon": {
        "candlestick": "candle-holder",
        "dagger": "plain-dagger",
        "rope": "rope-coil",
        "lead-pipe": "lead-pipe",
        "revolver": "revolver",
        "wrench": "monkey-wrench",
        "horseshoe": "horseshoe",
        "poison": "poison-bottle",
    },
    "room": {
        "conservatory": "greenhouse",
        "kitchen": "cooking-pot",
        "ballroom": "musical-notes",
        "dining-room": "meal",
        "lounge": "sofa",
        "hall": "3d-stairs",
        "study": "desk-lamp",
        "library": "bookshelf",
        "billiard-room": "pool-triangle",
        "carriage-house": "old-wagon",
        "gazebo": "medieval-pavilion",
    },
    "suspect": {
        "mrs-peacock": "feather",
        "mr-green": "top-hat",
        "professor-plum": "graduate-cap",
        "miss-scarlett": "lipstick",
        "col-mustard": "mustache",
        "mrs-white": "pearl-necklace",
        "miss-peach": "peach",
        "sgt-gray": "police-officer-head",
    },
}

CATEGORIES = tuple(_ICONS)
CARDS = {
    card: FaceCard(card, category, icon) for category, icons in _ICONS.items() for card, icon in icons.items()
}
