<Entity>
	<Lifetime>
		<Seconds>60</Seconds>
	</Lifetime>
	<Ownership/>
	<PositionStatic/>
</Entity>
