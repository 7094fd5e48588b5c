<Entity>
	<Ownership/>
	<PositionStatic/>
	<Striker>
		<Reach>2.5</Reach>
		<Depth>7</Depth>
	</Striker>
</Entity>
