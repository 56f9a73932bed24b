"""The rules in brief."""

GUIDE = (
    (
        "Aim",
        "Find the cave's prize and bring it out by the way that you came in. All that you bring out is your score.",
    ),
    (
        "A turn",
        "Run up to your Run in tiles, jump once, and use one skill, in any order; then the cave moves. In the air you "
        "may go one tile sideways for each tile that you rise or fall. Falling never hurts, but a blue haze marks a "
        'pit with no bottom. To save steps, choose an errand, pick a lit tile, or type "go to" and a place.',
    ),
    (
        "Skills",
        "A skill works when its rank is at least the difficulty, unless it has a drawback that says otherwise. Open "
        "or Break gets past barriers, Use or Break works systems, Spot shows what is hidden, and Resist shrugs off "
        "hazards.",
    ),
    (
        "Dangers",
        "Spikes, lava, gas and traps act on the cave's turn, so you can cross them if you do not stop. Many monsters "
        "die at a blow, and most hurt whoever they touch. They move in the order that is worst for you.",
    ),
)
