<Entity parent="template_ship">
	<Cost>
		<Resources>
			<wood>70</wood>
		</Resources>
		<Seconds>25</Seconds>
	</Cost>
	<Footprint>
		<Circle radius="1.8"/>
		<Height>3</Height>
	</Footprint>
	<Gatherer>
		<Capacity>18</Capacity>
		<Rates>
			<fish>0.8</fish>
		</Rates>
	</Gatherer>
	<Health>
		<Max>60</Max>
	</Health>
	<Identity>
		<Name>Fishing Boat</Name>
		<Description>Gathers food from fish.</Description>
		<Classes datatype="tokens">Fisher</Classes>
	</Identity>
	<Offer>
		<Age>1</Age>
		<Rank>1</Rank>
	</Offer>
	<UnitAI>
		<Stance>passive</Stance>
	</UnitAI>
	<UnitMotion>
		<WalkSpeed>6.2</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>units/fishing_boat</Actor>
	</VisualActor>
</Entity>
