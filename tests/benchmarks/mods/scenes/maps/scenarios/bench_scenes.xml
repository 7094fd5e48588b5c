<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7">
	<Terrain patches="24" texture="aegean_grass_01" priority="0" height="16384"/>
	<ScriptSettings><![CDATA[
	{
		"Name": "Scenes",
		"CircularMap": false,
		"RevealMap": true,
		"PlayerData": [{ "Civ": "athen" }, { "Civ": "rome" }],
		"VictoryConditions": []
	}
	]]></ScriptSettings>
</Scenario>
