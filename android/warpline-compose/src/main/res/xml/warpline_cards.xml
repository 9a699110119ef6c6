<paths>
    <cache-path name="cards" path="warpline-cards/" />
</paths>
