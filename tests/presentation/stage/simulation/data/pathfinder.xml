<Pathfinder>
	<Border>0</Border>
	<PassabilityClasses><default><Clearance>0.5</Clearance></default></PassabilityClasses>
</Pathfinder>
