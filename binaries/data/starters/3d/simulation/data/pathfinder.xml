<Pathfinder>
	<PassabilityClasses>
		<default>
			<MaxWaterDepth>0.6</MaxWaterDepth>
			<Clearance>0.5</Clearance>
		</default>
	</PassabilityClasses>
</Pathfinder>
