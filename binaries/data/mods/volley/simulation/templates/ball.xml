<Entity>
	<Ball/>
	<Ownership/>
	<PositionBallistic>
		<Altitude>1</Altitude>
		<Speed>12</Speed>
	</PositionBallistic>
</Entity>
