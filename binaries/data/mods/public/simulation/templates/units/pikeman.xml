<Entity parent="units/spearman">
	<Attack>
		<Damage>
			<Melee>5</Melee>
			<Cavalry>24</Cavalry>
		</Damage>
	</Attack>
	<Health>
		<Max>60</Max>
	</Health>
	<Identity>
		<Name>Pikeman</Name>
		<Description>Cheap, and deadly to horsemen.</Description>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Technology>long_pikes</Technology>
	</Offer>
	<VisualActor>
		<Actor>units/pikeman</Actor>
	</VisualActor>
</Entity>
