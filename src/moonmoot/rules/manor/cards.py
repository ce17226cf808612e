"""The 27 cards."""

from moonmoot.engine.guide import FaceCard

_DECK = (
    FaceCard("candlestick", "weapon", icon="candle-holder"),
    FaceCard("dagger", "weapon", icon="plain-dagger"),
    FaceCard("rope", "weapon", icon="rope-coil"),
    FaceCard("lead-pipe", "weapon", icon="lead-pipe"),
    FaceCard("revolver", "weapon", icon="revolver"),
    FaceCard("wrench", "weapon", icon="monkey-wrench"),
    FaceCard("horseshoe", "weapon", icon="horseshoe"),
    FaceCard("poison", "weapon", icon="poison-bottle"),
    FaceCard("conservatory", "room", icon="greenhouse"),
    FaceCard("kitchen", "room", icon="cooking-pot"),
    FaceCard("ballroom", "room", icon="musical-notes"),
    FaceCard("dining-room", "room", icon="meal"),
    FaceCard("lounge", "room", icon="sofa"),
    FaceCard("hall", "room", icon="3d-stairs"),
    FaceCard("study", "room", icon="desk-lamp"),
    FaceCard("library", "room", icon="bookshelf"),
    FaceCard("billiard-room", "room", icon="pool-triangle"),
    FaceCard("carriage-house", "room", icon="old-wagon"),
    FaceCard("gazebo", "room", icon="medieval-pavilion"),
    FaceCard("mrs-peacock", "suspect", icon="feather"),
    FaceCard("mr-green", "suspect", icon="top-hat"),
    FaceCard("professor-plum", "suspect", icon="graduate-cap"),
    FaceCard("miss-scarlett", "suspect", icon="lipstick"),
    FaceCard("col-mustard", "suspect", icon="mustache"),
    FaceCard("mrs-white", "suspect", icon="pearl-necklace"),
    FaceCard("miss-peach", "suspect", icon="peach"),
    FaceCard("sgt-gray", "suspect", icon="police-officer-head"),
)

CARDS = {card.id: card for card in _DECK}
CATEGORIES = tuple(dict.fromkeys(card.category for card in _DECK))
