"""A small mod for the tests of the tools. They name its lines."""

from harness import COMPONENTS, script, template

LAMP = COMPONENTS + "Lamp.js"
KEEPER = COMPONENTS + "Keeper.js"
HELPER = "simulation/helpers/Wick.js"

LAMPS = {
    COMPONENTS + "interfaces/Lamps.js": script("lamps/Lamps"),
    HELPER: script("lamps/Wick"),
    LAMP: script("lamps/Lamp"),
    KEEPER: script("lamps/Keeper"),
    "simulation/helpers/Orders.js": script("lamps/Orders"),
    **template("lamp", "<Lamp/><Ownership/><Position><Altitude>0</Altitude><Anchor>upright</Anchor><Floating>false</Floating>"
               "<FloatDepth>0</FloatDepth><TurnRate>6</TurnRate></Position>"),
}
