<Entity filtered="">
	<Lifetime>
		<Seconds>20</Seconds>
	</Lifetime>
	<Ownership merge=""/>
	<Position merge=""/>
	<VisualActor merge=""/>
</Entity>
