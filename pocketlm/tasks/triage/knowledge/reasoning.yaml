# The first two steps of a reference answer.
found: "{who} with {facts}."
both: " and "
terms:
  patient: Patient
  child: Child
  older: Older adult
  sudden: sudden onset
  lasting: lasting symptoms
  no vitals: no vitals given
  warm: a raised temperature
  nothing: the symptoms described
  no symptoms: none stated

# A concern, never a diagnosis. `general` also serves real rows, whose system is not known; `vitals` is for a case
# that its readings alone make an emergency.
concerns:
  general:
    EMERGENCY: This could be life-threatening.
    URGENT: This could worsen without prompt care.
    ROUTINE: This appears to be low risk.
  vitals:
    EMERGENCY: Such vital signs could be life-threatening.
  heart:
    EMERGENCY: The heart or circulation could be in danger.
    URGENT: The heart or circulation may need prompt tests.
    ROUTINE: A dangerous heart problem seems unlikely.
  breathing:
    EMERGENCY: The airway or breathing could be in danger.
    URGENT: A breathing problem could worsen without prompt care.
    ROUTINE: A dangerous breathing problem seems unlikely.
  brain:
    EMERGENCY: The brain or nerves could be in danger.
    URGENT: The brain or nerves may need prompt tests.
    ROUTINE: A dangerous brain or nerve problem seems unlikely.
  abdomen:
    EMERGENCY: An abdominal problem could be life-threatening.
    URGENT: An abdominal problem could worsen without prompt care.
    ROUTINE: A dangerous abdominal problem seems unlikely.
  urinary:
    EMERGENCY: The kidneys or bladder could be in danger.
    URGENT: A urinary problem could worsen without prompt care.
    ROUTINE: A dangerous urinary problem seems unlikely.
  pregnancy:
    EMERGENCY: The mother or baby could be in danger.
    URGENT: The mother or baby may need prompt tests.
    ROUTINE: Danger to mother or baby seems unlikely.
  reproductive:
    EMERGENCY: The reproductive organs could be in danger.
    URGENT: A reproductive problem could worsen without prompt care.
    ROUTINE: A dangerous reproductive problem seems unlikely.
  injury:
    EMERGENCY: The injury could threaten life or limb.
    URGENT: The injury could worsen without prompt care.
    ROUTINE: A dangerous injury seems unlikely.
  bones:
    EMERGENCY: A limb or the spine could be in danger.
    URGENT: A bone, joint or muscle may need prompt tests.
    ROUTINE: A dangerous bone or muscle problem seems unlikely.
  skin:
    EMERGENCY: A skin problem like this could be life-threatening.
    URGENT: A skin problem could worsen without prompt care.
    ROUTINE: A dangerous skin problem seems unlikely.
  infection:
    EMERGENCY: An infection could be life-threatening.
    URGENT: An infection could worsen without prompt care.
    ROUTINE: A dangerous infection seems unlikely.
  allergy:
    EMERGENCY: An allergic reaction could be life-threatening.
    URGENT: An allergic reaction could worsen without prompt care.
    ROUTINE: A dangerous allergic reaction seems unlikely.
  poisoning:
    EMERGENCY: A poisoning or exposure could be life-threatening.
    URGENT: A substance could do harm without prompt care.
    ROUTINE: A dangerous poisoning seems unlikely.
  mental:
    EMERGENCY: Someone's safety could be at immediate risk.
    URGENT: Mental health could worsen without prompt care.
    ROUTINE: An immediate risk to safety seems unlikely.
  metabolic:
    EMERGENCY: An upset in body chemistry could be life-threatening.
    URGENT: Body chemistry may need prompt tests.
    ROUTINE: A dangerous upset in body chemistry seems unlikely.
  blood:
    EMERGENCY: A blood or clotting problem could be life-threatening.
    URGENT: A blood or clotting problem may need prompt tests.
    ROUTINE: A dangerous blood or clotting problem seems unlikely.
  eye:
    EMERGENCY: Sight could be in danger.
    URGENT: An eye problem could worsen without prompt care.
    ROUTINE: A threat to sight seems unlikely.
  ent:
    EMERGENCY: The ear, nose or throat could be in danger.
    URGENT: The ear, nose or throat may need prompt care.
    ROUTINE: A dangerous ear, nose or throat problem seems unlikely.
  dental:
    EMERGENCY: A mouth problem like this could be dangerous.
    URGENT: A dental problem could worsen without prompt care.
    ROUTINE: A dangerous dental problem seems unlikely.
