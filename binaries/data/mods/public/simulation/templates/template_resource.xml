<Entity>
	<Footprint>
		<Circle radius="1.7"/>
		<Height>2</Height>
	</Footprint>
	<Identity>
		<Classes datatype="tokens">Resource</Classes>
	</Identity>
	<Obstruction>
		<Static width="3.4" depth="3.4"/>
	</Obstruction>
	<Ownership/>
	<PositionStatic/>
	<VisualActor>
		<RetainInFog>true</RetainInFog>
	</VisualActor>
</Entity>
