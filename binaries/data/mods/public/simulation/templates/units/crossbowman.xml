<Entity parent="units/archer">
	<Attack>
		<Damage>
			<Pierce>6</Pierce>
		</Damage>
		<Range>21</Range>
		<Missile>
			<Kind>bolt</Kind>
			<Accuracy>0.88</Accuracy>
		</Missile>
	</Attack>
	<Health>
		<Max>38</Max>
	</Health>
	<Identity>
		<Name>Crossbowman</Name>
		<Description>Shoots from afar. Good against foot soldiers, weak against skirmishers.</Description>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Technology>crossbows</Technology>
	</Offer>
	<VisualActor>
		<Actor>units/crossbowman</Actor>
	</VisualActor>
</Entity>
