<Pathfinder>
	<Border>0</Border>
	<PassabilityClasses>
		<!-- The rim of a tile of water is shallow, but is closed so that a wall can seal a shore. -->
		<land>
			<Obstructions>pathfinding</Obstructions>
			<MaxWaterDepth>0.8</MaxWaterDepth>
			<BlockedKinds>rock water</BlockedKinds>
			<Clearance>0.7</Clearance>
		</land>
		<large>
			<Obstructions>pathfinding</Obstructions>
			<MaxWaterDepth>0.8</MaxWaterDepth>
			<BlockedKinds>rock water</BlockedKinds>
			<Clearance>1.2</Clearance>
		</large>
		<ship>
			<Obstructions>pathfinding</Obstructions>
			<MinWaterDepth>0.3</MinWaterDepth>
			<Clearance>1.5</Clearance>
		</ship>
		<air>
			<Obstructions>none</Obstructions>
		</air>
		<building-land>
			<Obstructions>foundation</Obstructions>
			<MaxWaterDepth>0</MaxWaterDepth>
			<MaxTerrainSlope>0.6</MaxTerrainSlope>
			<BlockedKinds>rock water shallows</BlockedKinds>
		</building-land>
		<building-shore>
			<Obstructions>foundation</Obstructions>
			<BlockedKinds>rock</BlockedKinds>
		</building-shore>
	</PassabilityClasses>
</Pathfinder>
