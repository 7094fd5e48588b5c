<Entity parent="template_animal">
	<Animal>
		<Temper>predator</Temper>
		<Roam>12</Roam>
		<RestSeconds>18</RestSeconds>
		<Wary>14</Wary>
	</Animal>
	<Attack>
		<Damage>
			<Melee>3</Melee>
		</Damage>
		<Range>0.9</Range>
		<Reload>1.4</Reload>
		<Seeks datatype="tokens">Foot</Seeks>
	</Attack>
	<Health>
		<Max>24</Max>
	</Health>
	<Identity>
		<Name>Wolf</Name>
		<Description>It preys on those who walk alone.</Description>
		<Classes datatype="tokens">Wild Dangerous</Classes>
	</Identity>
	<UnitMotion>
		<WalkSpeed>5.4</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>gaia/wolf</Actor>
	</VisualActor>
</Entity>
